import torch


def program(w):
    a = w.exp()
    loss = a.sum()
    loss.backward(retain_graph=True)
    grad = w.grad.clone()
    return grad


def make_inputs():
    w = ((torch.arange(12.0).reshape(2, 2, 3) * 2 % 13 - 6.5) / 4).requires_grad_()
    return (w,)
