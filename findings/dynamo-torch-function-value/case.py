"""[dynamo] wrong result ([-2, -2] instead of [4, 4]) for `*`, `__torch_function__` and `is`"""
import random
import torch


class Swap(torch.overrides.TorchFunctionMode):
    def __torch_function__(self, op, kinds, args=(), kwargs=None):
        return (torch.sub if op is torch.add else op)(*args)


def program(x):
    with Swap():
        a = x * random.random()
    return torch.add(x, 3)


def make_inputs():
    x = torch.ones(2)
    return (x,)
