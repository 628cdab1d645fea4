"""[aot_eager] different strides for `contiguous` and `logaddexp`"""
import torch


def program(x, y):
    a = x.transpose(0, 1)
    return torch.logaddexp(y, a).contiguous()


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([1.0, 2.0])
    return x, y
