"""[export] `__rdiv_` raises AttributeError 'module 'operator' has no attribute 'div'', given `strict=True`"""
import torch

SETTINGS = {"export.strict": True}


def program(x, y):
    return x.__rdiv__(y)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
