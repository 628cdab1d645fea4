"""[export] `autocast` with `no_grad` makes the gradient a tensor instead of None, given half tensors"""
import torch


def program(x, y):
    with torch.autocast(x.device.type, dtype=torch.bfloat16):
        with torch.no_grad():
            a = y + 1
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0], requires_grad=True)
    return x, y
