import torch


class Saving(torch.autograd.Function):
    @staticmethod
    def forward(ctx, t):
        result = t.sigmoid()
        ctx.save_for_backward(t)
        return result

    @staticmethod
    def backward(ctx, grad):
        (saved,) = ctx.saved_tensors
        return grad * (saved.cos())


def program(w):
    a = Saving.apply(w)
    b = a[:-1]
    b.zero_()
    c = a * 1
    c.neg_()
    loss = c.sum()
    (grad,) = torch.autograd.grad(loss, a, create_graph=True)
    return grad


def make_inputs():
    w = torch.tensor([-1.75, -2.25, 2.75, 1.25], requires_grad=True)
    return (w,)
