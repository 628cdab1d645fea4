"""[aot_eager] RuntimeError 'a view of a leaf Variable that requires grad is being used in an...' for `detach` with an input that is a view and an in-place write"""
import torch


def program(x):
    x.detach().add_(1)


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a.view_as(a)
    return (x,)
