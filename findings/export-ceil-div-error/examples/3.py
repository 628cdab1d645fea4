import torch
import math

SETTINGS = {"dynamic": True, "export.reload": True}


def program(x):
    n = x.size(0)
    h549_1_8 = n * n
    t = math.ceil(h549_1_8)
    return t


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
