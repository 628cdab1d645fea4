"""[export] `randint_like` raises RuntimeError 'derivative for aten::randint_like is not implemented' in the backward"""
import torch


def program(x):
    return torch.randint_like(x, 2)


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
