"""[dynamo] `Tensor.item` with `bool.__floordiv__` raises TypeError 'unsupported operand type(s) for //: 'SymBool' and 'int'', given `dynamo.capture_scalar_outputs` set"""
import torch

SETTINGS = {"dynamo.capture_scalar_outputs": True}


def program(x, y):
    a = x + y.item() // 2
    return


def make_inputs():
    base = torch.ones(2)
    x = base
    y = torch.tensor(True)
    return x, y
