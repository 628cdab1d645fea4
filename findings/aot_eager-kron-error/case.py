"""[aot_eager] RuntimeError 'one of the variables needed for gradient computation has been...' for `kron`"""
import torch


def program(x, y):
    a = torch.kron(x, y)
    y.unsqueeze_(0)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y
