"""[export] a program with a second call and complex tensors gives a wrong result ([1+0.5j, 2+1j] instead of [-1.5-0.75j, -0.5-0.25j])"""
import torch


def program(x, y):
    a = y + 1
    return x


def make_inputs():
    x = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    a = run(x, x)
    b = torch.tensor([-1.5 - 0.75j, -0.5 - 0.25j], dtype=torch.complex64)
    c = torch.tensor([1 + 0.5j, 2 + 1j], dtype=torch.complex64)
    out = run(b, c)
    return out
