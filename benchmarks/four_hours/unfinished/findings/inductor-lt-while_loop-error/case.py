"""[inductor] AssertionError 'A subgraph argument other than striding has been modified;...' for `lt` and `while_loop`"""
import torch


def program(x, y):

    def going(i, s, t):
        return i < 1

    def body(i, s, t):
        return i + 1, t + 1, s * 0.5
    a, b, c = torch.while_loop(going, body, (0, y, x))
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
