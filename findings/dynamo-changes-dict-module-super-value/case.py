"""[dynamo] stale result (None instead of [0.5403023, 0.5403023]) for `Module` and `super` after the caller changes the `dict` and changes the `torch.OpOverload`"""
import torch


class Scale(torch.nn.Module):
    def __init__(self, factor):
        super().__init__()

    def forward(self, t):
        pass


class A(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.inner = Scale(3.75)

    def forward(self, x):
        return self.inner(x)


a = A()


def program(x):
    b = x + 1
    return a(x)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    vars(a)["inner"] = torch.ops.aten.cos.default
    out2 = run(x)
    return out2
