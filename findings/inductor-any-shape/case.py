"""[inductor] `any([])` reduces over every dimension instead of none"""
import torch


def program(x):
    return x.any([])


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
