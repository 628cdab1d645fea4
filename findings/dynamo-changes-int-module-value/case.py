"""[dynamo] `Module` gives a stale result (12 instead of 1) after the caller changes the `int` and changes the `list`"""
import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.a15 = ([3, 3, 12],)

    def forward(self, x):
        t = x + 1
        return list(self.a15)


program = Model()


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    program.a15[0][2] = 1
    out2 = run(x)
    return out2
