import torch


def program(x):
    a = torch.func.jacfwd(lambda t: t * t * x)(x)
    b = a + 0
    c = b.detach()
    c.requires_grad_()
    return c, b


def make_inputs():
    x = torch.tensor([-2.25, -1.25])
    return (x,)
