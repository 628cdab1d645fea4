"""[aoti] `scan` raises KeyError 's50', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


def program(x, y):

    def step(carry, row):
        return carry + row, carry * 2
    a, b = torch._higher_order_ops.scan(step, y, x, dim=0)
    return b


def make_inputs():
    x = ((torch.arange(125.0).reshape(5, 5, 5) * 6 % 125 - 62.5) / 32).requires_grad_()
    y = ((torch.arange(25.0).reshape(5, 5) * 6 % 25 - 11.5) / 8).requires_grad_()
    return x, y
