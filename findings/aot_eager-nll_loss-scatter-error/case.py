"""[aot_eager] RuntimeError 'grad_input must be contiguous' for `nll_loss` and `scatter` with integer tensors, a non-leaf input and an in-place write"""
import torch


def program(x, y, z):
    z.transpose(0, 1).scatter_(2, x, 2.0)
    return torch.nn.functional.nll_loss(z, y)


def make_inputs():
    x = torch.tensor([[[0, 1], [0, 1]], [[0, 1], [0, 1]]], dtype=torch.int64)
    y = torch.tensor([[0, 1], [0, 1]], dtype=torch.int64)
    a = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]], requires_grad=True)
    z = a + 1
    return x, y, z
