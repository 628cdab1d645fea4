"""[inductor] wrong result for `floor_divide` with NaN or infinity"""
import torch


def program(x):
    return x.floor_divide(-2)


def make_inputs():
    x = torch.tensor([float("-inf"), -1.0])
    return (x,)
