"""[aot_eager] `backward` with `grad` and `retain_grad` raises TypeError ''NoneType' object is not subscriptable'"""
import torch


def program(w):
    b = w + 1
    c = b + 1
    b.retain_grad()
    loss = c.sum()
    loss.backward()
    return b.grad[0]


def make_inputs():
    w = torch.tensor([1.0, 2.0], requires_grad=True)
    return (w,)
