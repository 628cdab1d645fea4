"""[aot_eager_decomp_partition] `soft_margin_loss` promotes to the target's dtype, where eager keeps the input's"""
import torch


def program(x, y):
    return torch.nn.functional.soft_margin_loss(y, x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], dtype=torch.float16)
    return x, y
