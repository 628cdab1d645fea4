"""[export] `floor_divide` with `item` raises TypeError 'unsupported operand type(s) for //: 'SymBool' and 'int'', given bool tensors"""
import torch


def program(x):
    return x.item() // 2


def make_inputs():
    x = torch.tensor(True, dtype=torch.bool)
    return (x,)
