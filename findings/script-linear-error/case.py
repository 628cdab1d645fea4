"""[script] RuntimeError 'both arguments to matmul need to be at least 1D, but they are 0D and...' for `linear`"""
import torch


def program(x):
    a = x + 1
    return torch.nn.functional.linear(a, a)


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
