"""[inductor] wrong result for `_safe_softmax`, `matmul`, `permute` and `transpose` with half tensors"""
import torch


def program(x, y, z, w):
    a = x.permute([0, 2, 1, 3])
    b = y.permute([0, 2, 1, 3])
    c = z.permute([0, 2, 1, 3])
    d = torch.ops.aten.mul.Scalar(a, 0.66666)
    e = torch.ops.aten.mul.Scalar(b.transpose(-2, -1), 0.66666)
    f = torch.add(d @ e, w, alpha=2)
    return torch.ops.aten._safe_softmax(f, -1) @ c


def make_inputs():
    x = (torch.arange(256.0).reshape(4, 4, 4, 4) * 11 % 257 - 127.5) / 128
    y = (torch.arange(256.0).reshape(4, 4, 4, 4) * 10 % 257 - 128.5) / 128
    z = (torch.arange(256.0).reshape(4, 4, 4, 4) * 5 % 257 - 128.5) / 128
    w = (torch.arange(16.0).reshape(1, 1, 4, 4) * 11 % 17 - 7.5) / 8
    return x, y, z, w
