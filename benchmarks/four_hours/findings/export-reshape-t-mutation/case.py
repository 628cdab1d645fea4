"""[export] `reshape` with `t` gives a wrong state after the call ([0, 2, 4] instead of [1, 3, 5]), given `unflatten` and an in-place write"""
import torch

SETTINGS = {"export.unflatten": True}


class Tracker(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("state", torch.arange(6.0).reshape(3, 2).t())
        self.register_buffer("row", self.state[0])

    def forward(self, t):
        return each + 1


layer1 = Tracker()


def program():
    a = layer1.state
    a.add_(1)
    return a


def make_inputs():
    return ()
