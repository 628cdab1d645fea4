"""[dynamo] stale result ([1, 1] instead of [13, 13]) for `torch.LeakyReLU`, `Module` and `super` after the caller changes the `dict`"""
import functools
import torch


class A(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.inner = torch.nn.LeakyReLU()

    def forward(self, x):
        return self.inner(x)


def program(x, a):
    t = x + 1
    return a(x)


def make_inputs():
    x = torch.ones(2)
    a = A()
    return x, a


def drive(run, inputs):
    x, a = inputs
    out1 = run(x, a)
    vars(a)["inner"] = functools.partial(torch.add, other=12)
    out2 = run(x, a)
    return out2
