import torch


class Custom(torch.autograd.Function):
    @staticmethod
    def forward(t):
        return t.sin()

    @staticmethod
    def setup_context(ctx, inputs, output):
        pass

    @staticmethod
    def backward(ctx, grad):
        return grad * 3

    @staticmethod
    def jvp(ctx, tangent):
        return tangent * 5


def program(x, y):
    a, tangent = torch.func.jvp(Custom.apply, (x,), (x,))
    b = torch.pow(2, y) * a
    c = tangent.amin()
    d = a.mean()
    c.sub_(2)
    return b, d, c


def make_inputs():
    x = torch.tensor([-0.75, 0.25, 2.75])
    y = torch.tensor([2, -3, -2], dtype=torch.int32)
    return (x, y)
