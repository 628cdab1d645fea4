"""[export] `data` raises RuntimeError 'We found a fake tensor in the exported program constant's list'"""
import torch


def program(x):
    return x.data


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
