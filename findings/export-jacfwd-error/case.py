"""[export] `jacfwd` raises AttributeError ''Tensor' object has no attribute 'constant''"""
import torch


def program(x):
    return torch.func.jacfwd(lambda t: t)(x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
