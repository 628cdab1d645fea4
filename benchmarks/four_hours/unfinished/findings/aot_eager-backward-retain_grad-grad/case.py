"""[aot_eager] `retain_grad()` on an intermediate that has already been used leaves its `.grad` as None"""
import torch


def program(x):
    a = x + 1
    b = a + 1
    a.retain_grad()
    b.sum().backward()
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
