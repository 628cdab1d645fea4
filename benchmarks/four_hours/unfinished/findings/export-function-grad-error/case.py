"""[export] `Function` with `grad` raises AssertionError 'Current active mode...'"""
import torch


class Custom(torch.autograd.Function):
    @staticmethod
    def forward(t):
        return t

    @staticmethod
    def setup_context(ctx, inputs, output):
        pass

    @staticmethod
    def backward(ctx, grad):
        return grad


def program(x):
    a = torch.func.grad(lambda t: Custom.apply(t).sum())(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
