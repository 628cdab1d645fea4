"""[inductor] eager's RuntimeError 'argmax(): does not support bool input' is not raised for `argmax` with bool tensors"""
import torch


def program(x):
    return x.argmax()


def make_inputs():
    x = torch.tensor([True, False], dtype=torch.bool)
    return (x,)
