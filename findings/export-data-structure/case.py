"""[export] `data` makes the result a FakeTensor, given `strict=True`"""
import torch

SETTINGS = {"export.strict": True}


def program(x):
    return x.data


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
