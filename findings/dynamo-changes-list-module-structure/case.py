"""[dynamo] `Module` gives a stale result (0 instead of 0.0) after the caller changes the `list` and replaces the `int` by another type"""
import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.a2 = ([2, 2, 0],)

    def forward(self, x):
        t = x + 1
        return list(self.a2)


program = Model()


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    program.a2[0][2] = 0.0
    out2 = run(x)
    return out2
