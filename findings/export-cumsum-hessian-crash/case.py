"""[export] `cumsum` with `hessian` crashes (SIGSEGV), given `run_decompositions({})`"""
import torch

SETTINGS = {"export.functional": True}


def program(x):
    a = torch.func.hessian(lambda t: t.cumsum(0))(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
