"""[aot_eager_decomp_partition] `addmm` gives a wrong result ([[6, 9]] instead of [[7, 10]]), given integer tensors"""
import torch


def program(x, y, z):
    return torch.addmm(x, y, z, beta=0.5)


def make_inputs():
    x = torch.tensor([-2], dtype=torch.int64)
    y = torch.tensor([[1, 2]], dtype=torch.int64)
    z = torch.tensor([[1, 2], [3, 4]], dtype=torch.int64)
    return x, y, z
