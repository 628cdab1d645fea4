"""[aot_eager] requires_grad is lost for `no_grad` with a non-leaf input"""
import torch


def program(x):
    with torch.no_grad():
        a = x.view_as(x)
    return a + 1


def make_inputs():
    a = torch.tensor([1.0, 2.0], requires_grad=True)
    x = a + 1
    return (x,)
