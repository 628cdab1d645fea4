"""[inductor] wrong result for `softshrink` with NaN or infinity"""
import torch


def program(x):
    return torch.nn.functional.softshrink(x)


def make_inputs():
    x = torch.tensor([-0.25, float("nan")])
    return (x,)
