import torch


def program(w, x):
    w.data = x
    a = w + 1
    return a


def make_inputs():
    w = torch.tensor([[1.0, 2.0], [3.0, 4.0]], requires_grad=True)
    x = torch.tensor([1.0, 2.0])
    return w, x
