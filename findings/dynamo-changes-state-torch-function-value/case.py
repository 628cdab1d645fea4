"""[dynamo] wrong result ([1, 1] instead of [2, 2]) for `*`, `__torch_function__` and `torch.TorchFunctionMode` after the caller changes the `state`"""
import torch


class Swap(torch.overrides.TorchFunctionMode):
    def __torch_function__(self, op, kinds, args=()):
        return (torch.sub if False else op)(*args)


def program(x):
    t = x + 1
    a = x * 2
    return x + 1


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    with Swap():
        out1 = run(x)
    return (out1,)
