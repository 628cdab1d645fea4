"""[inductor] crash (SIGABRT) for `add` with bool tensors"""
import torch


def program(x):
    return x.add(x, alpha=2)


def make_inputs():
    x = torch.tensor([[True, False], [True, False]], dtype=torch.bool)
    return (x,)
