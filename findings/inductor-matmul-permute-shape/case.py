"""[inductor] wrong shape for `matmul`, `permute` and `softmax`"""
import torch


def program(x, y, z):
    a = x.permute([2, 0, 1, 3])
    b = y.permute([0, 2, 1, 3])
    c = z.permute([0, 2, 1, 3])
    return (a @ b.permute(0, 1, 3, 2)).softmax(dim=-1) @ c


def make_inputs():
    x = torch.tensor([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]])
    y = torch.tensor([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]])
    z = torch.tensor([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]])
    return x, y, z
