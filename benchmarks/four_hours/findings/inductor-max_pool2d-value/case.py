"""[inductor] `max_pool2d` puts zeros in the result, given NaN or infinity"""
import torch


def program(x):
    a, b = torch.nn.functional.max_pool2d(x, 2, 3, 0, 2, True, True)
    return b


def make_inputs():
    x = torch.tensor([[[float("nan"), -0.375], [float("-inf"), 3.5], [float("nan"), 0.125]], [[0.75, 3.5], [-2.75, 1.625], [3.5, 0.0]]])
    return (x,)
