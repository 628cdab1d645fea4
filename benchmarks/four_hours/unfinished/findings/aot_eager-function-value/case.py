"""[aot_eager] a write to a saved tensor in a `Function`'s backward shows in the forward's output"""
import torch


class Logging2(torch.autograd.Function):
    @staticmethod
    def forward(ctx, t, log):
        ctx.save_for_backward(log)
        return t

    @staticmethod
    def backward(ctx, grad):
        (a,) = ctx.saved_tensors
        a.add_(1)
        return grad, None


def program(x):
    a = x + 1
    return Logging2.apply(x, a), a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
