"""[aot_eager] crash (SIGSEGV) for `chunk` and `detach`"""
import torch


def program(x):
    a, b = (x + 1).chunk(2)
    return b, b.detach()


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
