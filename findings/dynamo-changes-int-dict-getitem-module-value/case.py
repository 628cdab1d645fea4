"""[dynamo] `dict.__getitem__` with `Module` gives a stale result (0 instead of 3) after the caller changes the `int` and changes the `list`"""
import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.a15 = {"a": (0, [1, 0])}

    def forward(self, x):
        t = x + 1
        return list(self.a15["a"])


program = Model()


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    program.a15["a"][1][1] = 3
    out2 = run(x)
    return out2
