"""[dynamo] wrong result (dict of [] instead of [4, 4]) for `__torch_function__`, `torch.TorchFunctionMode` and `with`"""
import types
import torch


class Swap(torch.overrides.TorchFunctionMode):
    def __torch_function__(self, op, kinds, args=()):
        return {}


def program(x):
    t = x + 1
    with Swap():
        a = types.SimpleNamespace()
    return torch.add(x, 3)


def make_inputs():
    x = torch.ones(2)
    return (x,)
