"""[aot_eager] `expand_as` with a view puts NaN in an input, given NaN or infinity and an in-place write"""
import torch


def program(x):
    a = x.expand_as(x)
    a.add_(1)
    return a


def make_inputs():
    x = torch.tensor([0.75, float("-inf")])
    return (x,)
