"""[dynamo] `vars()` of a temporary object built in compiled code comes back empty"""
import torch


class Box:
    def __init__(self, a, b):
        self.a = 0


class A:
    def __new__(*args):
        return Box(0, 1)


def program(x):
    t = x + 1
    return vars(A())


def make_inputs():
    x = torch.ones(2)
    return (x,)
