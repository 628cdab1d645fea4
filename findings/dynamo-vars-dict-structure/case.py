"""[dynamo] `vars` with `dict` gives a wrong result (dict of [] instead of dict of ['b'])"""
import torch


class Box:
    def __init__(self, a, b):
        self.b = 1


def program(x):
    return vars(Box(x + 1, 1))


def make_inputs():
    x = torch.ones(2)
    return (x,)
