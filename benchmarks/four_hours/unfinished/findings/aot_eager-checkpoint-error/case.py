"""[aot_eager] RuntimeError 'one of the variables needed for gradient computation has been...' for `checkpoint` with an in-place write"""
import torch
import torch.utils.checkpoint


def block(t, other):
    return t.exp()


def program(x):
    a = torch.utils.checkpoint.checkpoint(block, x, x)
    a.add_(1)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
