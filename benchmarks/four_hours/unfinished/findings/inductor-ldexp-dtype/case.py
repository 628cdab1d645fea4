"""[inductor] `ldexp` of float16 with a float32 exponent returns float16 instead of float32"""
import torch


def program(x, y):
    return torch.ldexp(x, y)


def make_inputs():
    x = torch.tensor([1.0, 2.0], dtype=torch.float16)
    y = torch.tensor([1.0, 2.0])
    return x, y
