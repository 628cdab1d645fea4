"""[dynamo] stale result ([1, 1] instead of [5, 5]) for `torch.ReLU`, `Module` and `super` after the caller changes the `dict` and changes the `partial`"""
import functools
import torch


class A(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.inner = torch.nn.ReLU()

    def forward(self, x):
        return self.inner(x)


a = A()


def program(x):
    t = x + 1
    return a(x)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    vars(a)["inner"] = functools.partial(torch.add, other=4)
    out2 = run(x)
    return out2
