"""[dynamo] requires_grad is gained for `Function`, `mark_non_differentiable` and `retain_grad`"""
import torch


class Pair(torch.autograd.Function):
    @staticmethod
    def forward(ctx, t):
        a = t + 1
        ctx.mark_non_differentiable(a)
        return t, a

    @staticmethod
    def backward(ctx, grad, side_grad):
        return grad


def program(x):
    x.retain_grad()
    a, b = Pair.apply(x)
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
