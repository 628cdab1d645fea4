"""[aot_eager] aliasing changes from 'same object' to 'separate' for `dropout`"""
import torch


def program(x):
    return torch.nn.functional.dropout(x, training=False)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
