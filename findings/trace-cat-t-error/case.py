"""[trace] RuntimeError 'a view of a leaf Variable that requires grad is being used in an...' for `cat` and `t` with an in-place write on a later call"""
import torch


def program(x):
    a = torch.cat([x]).t()
    a.add_(1)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
