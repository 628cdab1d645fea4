"""[inductor] `div` loses a NaN in the result, given NaN or infinity"""
import torch


def program(x):
    return x.div(4, rounding_mode="floor")


def make_inputs():
    x = torch.tensor([2.25, float("inf")])
    return (x,)
