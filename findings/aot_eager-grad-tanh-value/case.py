"""[aot_eager] wrong result for `grad`"""
import torch


def program(x):
    a = torch.autograd.functional.hessian(lambda t: t.exp().sum(), x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
