"""[inductor] `cond` with a view raises AssertionError 'expected size 2==2, stride 2==1 at dim=0; expected size 2==2, stride...', given bool tensors"""
import torch


def program(x, y, z):
    a = x.transpose(0, 1)
    b = a + y
    c = torch.cond(z, lambda s, t: {"p": s - y, "q": t * 2}, lambda s, t: {"p": t * a, "q": s + 1}, (a, b))
    return c


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([True], dtype=torch.bool)
    return x, y, z
