"""[aot_eager] `prod` gives a wrong result, given integer tensors and an in-place write"""
import torch


def program(x, y):
    torch.prod(x, -2, out=y)
    return y


def make_inputs():
    x = torch.tensor([[-16777217, 16777217], [-100, 9007199254740992]], dtype=torch.int64)
    y = torch.tensor([1.0, 2.0])
    return x, y
