"""[export] `clone` with `lt` and `while_loop` raises SerializeError 'Failed serializing node while_loop in graph: %while_loop :...', given `save` and `load`"""
import torch

SETTINGS = {"export.reload": True}


def program(x, y):

    def going(i, s, t):
        return i < 0

    def body(i, s, t):
        return i + 1, s * 0.5, t.clone()
    a, b, c = torch.while_loop(going, body, (0, x, y))
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    return x, y
