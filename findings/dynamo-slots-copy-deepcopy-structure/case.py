"""[dynamo] `copy.deepcopy` of an object with `__slots__` loses its attributes"""
import copy
import torch


class Slotted:
    __slots__ = "a"

    def __init__(self):
        self.a = 0


def program(x):
    t = x + 1
    return copy.deepcopy(Slotted())


def make_inputs():
    x = torch.ones(2)
    return (x,)
