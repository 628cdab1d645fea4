"""[dynamo] stale result (None instead of 5) for `torch.functional_call`, `Module` and `dict` after the caller uses `__code__`"""
import torch


class Scale(torch.nn.Module):
    def __init__(self, factor):
        super().__init__()

    def forward(self, t):
        pass


def program(x):
    t = x + 1
    return torch.func.functional_call(Scale(0.5), {}, x)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    Scale.forward.__code__ = (lambda *args: 5).__code__
    out2 = run(x)
    return out2
