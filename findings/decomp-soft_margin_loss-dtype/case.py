"""[aot_eager_decomp_partition] wrong dtype for `soft_margin_loss` with half tensors"""
import torch


def program(x, y):
    return torch.nn.functional.soft_margin_loss(y, x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], dtype=torch.float16)
    return x, y
