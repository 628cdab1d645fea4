"""[dynamo] an instance reads the old value of a class attribute that was just assigned"""
import torch


class Box:
    c = 3

    def __init__(self, a, b):
        pass


def program(x):
    Box.c = x + 1
    return Box(1, 2).c


def make_inputs():
    x = torch.ones(2)
    return (x,)
