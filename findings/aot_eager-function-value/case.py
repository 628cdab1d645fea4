"""[aot_eager] wrong result for `Function` with an in-place write"""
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
