"""[aot_eager] `backward` raises RuntimeError 'Trying to backward through the graph a second time (or directly...' in the backward"""
import torch


def program(x):
    a = x + 1
    a.backward()
    return a


def make_inputs():
    x = torch.tensor(1.0, requires_grad=True)
    return (x,)
