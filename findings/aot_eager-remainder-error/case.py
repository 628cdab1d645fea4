"""[aot_eager] AttributeError 'type object 'TensorReferenceAnalysis' has no attribute 'python_mod'' for `remainder` with `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y):
    return x + y % 4 * -0.5


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = 7
    return x, y
