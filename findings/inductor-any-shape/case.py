"""[inductor] wrong shape for `any`"""
import torch


def program(x):
    return x.any([])


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
