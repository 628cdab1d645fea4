"""[aot_eager] requires_grad is lost for `grad`"""
import torch


def program(x):
    a = torch.autograd.functional.hessian(lambda t: t.exp().sum(), x, create_graph=True)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
