"""[dynamo] `while_loop` with `Function` raises AssertionError 'Source of '2*u0 - 2' is None when lifting it to input of top-level'"""
import torch


class Passing(torch.autograd.Function):
    @staticmethod
    def forward(ctx, t):
        return t

    @staticmethod
    def backward(ctx, grad):
        return grad


def program(x, y):

    def going(i, s, t):
        return i < 2

    def body(i, s, t):
        return i + 1, x + 1, t - i
    a, b, c = torch.while_loop(going, body, (y, x, x))
    return Passing.apply(b)


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor(1.0)
    return x, y
