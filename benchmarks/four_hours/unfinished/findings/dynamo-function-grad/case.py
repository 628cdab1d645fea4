"""[dynamo] a custom `Function`'s backward is not differentiable under `create_graph=True`"""
import torch


class Saving(torch.autograd.Function):
    @staticmethod
    def forward(ctx, t):
        ctx.save_for_backward(t)
        return t

    @staticmethod
    def backward(ctx, grad):
        (a,) = ctx.saved_tensors
        return a + 1


def program(x):
    return Saving.apply(x)


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
