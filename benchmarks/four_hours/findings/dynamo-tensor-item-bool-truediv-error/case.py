"""[dynamo] `Tensor.item` with `bool.__truediv__` and `float` raises TypeError 'unsupported operand type(s) for /: 'SymBool' and 'int'', given `dynamo.capture_scalar_outputs` set"""
import torch

SETTINGS = {"dynamo.capture_scalar_outputs": True}


def program(x):
    a = x + (torch.ones(2) < 4)[0].item() / 4
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
