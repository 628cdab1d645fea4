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
        h975_1_14 = tangent + 1
        return h975_1_14


def program(v):
    c, tangent = torch.func.jvp(Custom.apply, (v,), (v,))
    return tangent


def make_inputs():
    base2 = torch.tensor([1.0, 2.0])
    return (base2,)
