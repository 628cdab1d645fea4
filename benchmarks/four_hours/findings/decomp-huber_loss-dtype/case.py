"""[aot_eager_decomp_partition] `huber_loss` gives the result dtype float64 instead of float32, given float64 tensors"""
import torch


def program(x, y):
    return torch.nn.functional.huber_loss(x, y)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], dtype=torch.float64)
    return x, y
