"""[aot_eager] `register_hook` raises AssertionError 'BackwardState requires CompiledAutograd' in the backward, given `dynamo.compiled_autograd` set"""
import torch

SETTINGS = {"dynamo.compiled_autograd": True}


def program(x, y):
    a = y + 1
    a.register_hook(lambda x: x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y
