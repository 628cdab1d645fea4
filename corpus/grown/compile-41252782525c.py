import torch


class Pair(torch.autograd.Function):
    @staticmethod
    def forward(ctx, t):
        side = t.sin()
        ctx.mark_non_differentiable(side)
        return t * 2, side

    @staticmethod
    def backward(ctx, grad, side_grad):
        return grad * 3


def program(w):
    with torch.no_grad():
        a = w.select(-1, 1)
        b = w.t()
    c = 0 + b
    d, e = Pair.apply(a)
    return [c, d, e]


def make_inputs():
    w = ((torch.arange(10.0).reshape(5, 2) * 6 % 11 - 4.5) / 4).requires_grad_()
    return (w,)
