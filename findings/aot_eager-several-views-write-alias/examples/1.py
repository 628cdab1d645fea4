"""[aot_eager] RuntimeError 'Output 0 of Unbind is a view and its base or another view of its base...' with a non-leaf input, a multi-output view and an in-place write"""
import torch


def program(x):
    a = x.unbind()
    x.add_(1)
    return a


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    return (x,)
