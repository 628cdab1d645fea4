"""[inductor] a program with complex tensors raises RuntimeError 'self.stride(-1) must be 1 to view Float as ComplexFloat (different...' in the backward"""
import torch


def program(x):
    return x * x


def make_inputs():
    x = torch.zeros(0, dtype=torch.complex64, requires_grad=True)
    return (x,)
