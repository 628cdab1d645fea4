"""[inductor] `div` with `matmul`, `softmax` and `transpose` raises RuntimeError 'aten::scaled_dot_product_attention() Expected a value of type...', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y, z, w, u):
    a = y.transpose(-2, -1)
    b = torch.matmul(x, a).div(w)
    return (b + u).softmax(dim=-1).matmul(z)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]])
    z = torch.tensor([[[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]])
    w = 2.0
    u = torch.tensor([[1.0, 2.0]])
    return x, y, z, w, u
