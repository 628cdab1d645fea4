"""[trace] aliasing changes from 'separate' to 'same object' for `pad`"""
import torch


def program(x):
    a = torch.nn.functional.pad(x, [0, 0]) + 1
    b = torch.nn.functional.pad(x, [0, 0])
    return a, b, torch.nn.functional.pad(x, [0, 0])


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
