import torch


def program(w, v):
    a = torch.stack([v, w])
    a.register_hook(lambda grad: None if grad is None else grad * 2)
    b = a.tanh()
    c = b.float()
    d = a.data
    e = c / 1
    return d, e


def make_inputs():
    w = torch.zeros(0, requires_grad=True)
    v = torch.zeros(0, dtype=torch.float64, requires_grad=True)
    return (w, v)
