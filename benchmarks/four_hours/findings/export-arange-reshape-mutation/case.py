"""[export] `arange` with `reshape` makes the gradient None instead of a tensor, given `save` and `load`"""
import torch

SETTINGS = {"export.reload": True}


class Inner(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.scale = torch.nn.Parameter(torch.arange(1.0))

    def forward(self, t, other=None, *, shift=1):
        return (t + self.scale).reshape(t.size(0), -1)


class Outer(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.first = Inner()
        self.second = self.first

    def forward(self, t):
        return {"h": t, "n": t.size(0)}


layer1 = Outer()


def program(x):
    return layer1.first(x)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
