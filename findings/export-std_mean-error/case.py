"""[export] `std_mean` raises TypeError 'std_mean() takes from 1 to 2 positional arguments but 4 were given', given `dynamic` set and `run_decompositions({})`"""
import torch

SETTINGS = {"dynamic": True, "export.functional": True}


def program(x):
    a, b = torch.std_mean(x, 0, keepdim=True)
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
