"""[aot_eager] `Linear` with `backward`, `grad` and `retain_grad` raises TypeError 'unsupported operand type(s) for +: 'NoneType' and 'int''"""
import torch

layer1 = torch.nn.Linear(3, 3)


def program(x):
    a = layer1(x)
    b = a.sum()
    a.retain_grad()
    b.backward()
    return a.grad + 1


def make_inputs():
    x = torch.tensor([1.0, 2.0, 3.0])
    return (x,)
