import torch
import torch.utils.checkpoint


def block(t, other):
    inner = t * 2
    return inner + other


def program(w, v):
    a = torch.utils.checkpoint.checkpoint(block, w, v, use_reentrant=False)
    b = a.reshape([5, 5])
    b.add_(b)
    c = a.t()
    d, e, f = c.chunk(3, 1)
    return d, e, f


def make_inputs():
    w = ((torch.arange(25.0).reshape(5, 5) * 3 % 25 - 12.5) / 8).requires_grad_()
    base = ((torch.arange(25.0).reshape(5, 5) * 12 % 25 - 11.5) / 8).requires_grad_()
    v = base * 1
    return (w, v)
