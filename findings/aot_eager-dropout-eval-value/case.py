"""[aot_eager] `Dropout` with `eval` gives a wrong result ([1, 2] instead of [2, 3]), given an in-place write"""
import torch

layer1 = torch.nn.Dropout(0.5).eval()


def program(x):
    layer1(x).add_(1)
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
