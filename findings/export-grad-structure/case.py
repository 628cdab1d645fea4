"""[export] `grad` makes the result a FakeTensor"""
import torch


def program(x):
    a = torch.func.grad(lambda t: t.sum())(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
