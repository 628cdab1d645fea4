"""[aot_eager] RuntimeError 'Attempted to call copy_() on an invalid python storage.' for `reshape` and `sgn`"""
import torch


def program(x):
    return x.reshape(1, 2).sgn()


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
