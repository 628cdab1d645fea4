import torch


def program(x, w):
    x -= w
    a, tangent = torch.func.jvp(lambda t: (t * w).tanh(), (x,), (w,))
    return a, tangent


def make_inputs():
    x = torch.tensor(0.75)
    w = torch.tensor(-0.75, requires_grad=True)
    return (x, w)
