"""[inductor] aliasing changes from 'separate' to 'same object' for `tensor_split`"""
import torch


def program(x):
    a, b, c = (x + 1).tensor_split(3, 1)
    return a, c


def make_inputs():
    x = torch.zeros(2, 0)
    return (x,)
