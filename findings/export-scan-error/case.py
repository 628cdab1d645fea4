"""[export] `scan` raises TypeError 'unhashable type: non-nested SymInt', given an input that is a view and `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y, z):

    def step(carry, row):
        a = carry * 0.5
        b = y + 1
        return a, row.sin()
    c, d = torch._higher_order_ops.scan(step, z, x)
    return c


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    a = torch.tensor([1.0, 2.0])
    y = a[::2]
    z = torch.tensor([1.0, 2.0])
    return x, y, z
