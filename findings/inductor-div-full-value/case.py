"""[inductor] wrong result for `div`, `full`, `matmul` and `permute` with bool tensors"""
import torch


def program(x, y, z, w, u):
    a = x @ y.permute(0, 1, 3, 2) / torch.full([], 0.66666)
    b = torch.full((), 1.0)
    return (torch.where(w, a, b) + u).softmax(dim=-1) @ z


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    z = (torch.arange(16.0) + 1).reshape(2, 2, 2, 2)
    w = torch.tensor([True, False], dtype=torch.bool)
    u = torch.tensor([1.0, 2.0])
    return x, y, z, w, u
