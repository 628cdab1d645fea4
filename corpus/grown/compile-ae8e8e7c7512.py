import torch


def program(x, w):
    a = torch.autograd.functional.jacobian(lambda t: t * x, x, create_graph=True)
    b = a + w
    c = torch.nanquantile(x, 0.25, -1)
    return b, c


def make_inputs():
    base = (torch.arange(8.0).reshape(4, 2) * 2 % 9 - 3.5) / 4
    x = base[1:]
    w = torch.tensor(2.25, requires_grad=True)
    return (x, w)


def drive(run, inputs):
    x, w = inputs
    out = run(x, w)
    grads = torch.autograd.grad(out[0].sum(), (w,), allow_unused=True)
    return out, grads
