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
        return tangent


def program(w):
    c, tangent = torch.func.jvp(Custom.apply, (w,), (w,))
    return tangent


def make_inputs():
    w = torch.tensor([1.0, 2.0])
    return (w,)
