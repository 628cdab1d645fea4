"""[inductor] `div` with `matmul`, `permute` and `softmax` raises IndexError 'Dimension specified as -2 but tensor has no dimensions', given bool tensors"""
import torch


def program(x, y, z, w):
    a = x.permute([0, 2, 1, 3])
    b = y.permute([0, 2, 1, 3])
    c = z.permute([0, 2, 1, 3])
    d = a @ b.permute(0, 1, 3, 2) / torch.full([], 0.66666)
    e = torch.full((), -3.4028234663852886e+38)
    return torch.where(w, d, e).softmax(dim=-1) @ c


def make_inputs():
    x = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    w = torch.tensor(True, dtype=torch.bool)
    return x, y, z, w
