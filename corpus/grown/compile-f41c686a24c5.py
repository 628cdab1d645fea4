import torch


class Custom(torch.autograd.Function):
    @staticmethod
    def forward(t):
        return t.tanh()

    @staticmethod
    def setup_context(ctx, inputs, output):
        pass

    @staticmethod
    def backward(ctx, grad):
        return grad * 3

    @staticmethod
    def jvp(ctx, tangent):
        return tangent * 5


def program(w):
    a = torch.linalg.inv_ex(w)[0]
    with torch.no_grad():
        w.relu_()
    b = torch.func.grad(lambda t: Custom.apply(t).sum())(a)
    b.tanh_()
    return b


def make_inputs():
    w = (torch.diag(torch.arange(2.0, 4.0)) + torch.arange(2.0) / 4 - 0.375).requires_grad_()
    return (w,)
