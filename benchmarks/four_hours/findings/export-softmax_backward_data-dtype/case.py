"""[export] `_softmax_backward_data` gives the result dtype float32 instead of float64, given float64 tensors and `run_decompositions()`"""
import torch

SETTINGS = {"export.decompose": True}


def program(x, y):
    return torch._softmax_backward_data(x, y, 0, torch.float32)


def make_inputs():
    x = torch.tensor([-2.25, 0.75, -1.25, -1.75, -0.25], dtype=torch.float64)
    y = torch.tensor([0.4375, 0.5625, 0.8125, 0.0625, 0.6875], dtype=torch.float64)
    return x, y
