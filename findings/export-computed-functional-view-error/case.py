"""[export] a program with a non-leaf input, `run_decompositions({})`, a view and an in-place write raises RuntimeError 'A view was created in no_grad mode and its base or another view of...'"""
import torch

SETTINGS = {"export.functional": True}


def program(x):
    a = x.view_as(x)
    a.add_(1)
    return a


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    return (x,)
