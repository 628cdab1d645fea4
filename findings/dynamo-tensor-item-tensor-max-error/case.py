"""[dynamo] `Tensor.item` with `Tensor.max` and `bool.__mod__` raises TypeError 'unsupported operand type(s) for %: 'SymBool' and 'int'', given `dynamo.capture_scalar_outputs` set"""
import torch

SETTINGS = {"dynamo.capture_scalar_outputs": True}


def program():
    a = (torch.ones(2) < 4).max().item() % 3
    return


def make_inputs():
    return ()
