"""[inductor] `cat` with `tanh` gives the result dtype float32 instead of float16, given bool tensors and half tensors"""
import torch


def program(x, y):
    return torch.cat([x, y]).tanh()


def make_inputs():
    x = torch.tensor([True, False], dtype=torch.bool)
    y = torch.tensor([1.0, 2.0], dtype=torch.float16)
    return x, y
