"""[inductor] `backward` with `grad` scales the result by 2.5, given a second call"""
import torch

w = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3))
v = torch.nn.Parameter(torch.arange(9.0).reshape(3, 3))


def program(x):
    a = torch.tensor(0.5)
    x.backward()
    return w.grad * 1


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    a = []
    for b in (2.0, 3.0):
        c, d = (w[1:].exp() * b, v[:-1] + w[:-1])
        x = c.sum()
        a.append(run(x))
    return a
