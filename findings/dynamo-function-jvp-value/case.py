"""[dynamo] `Function` with `jvp` gives a wrong result ([1, 2] instead of [2, 3])"""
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

    @staticmethod
    def jvp(ctx, tangent):
        return tangent + 1


def program(x):
    return torch.func.jvp(Custom.apply, (x,), (x,))


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
