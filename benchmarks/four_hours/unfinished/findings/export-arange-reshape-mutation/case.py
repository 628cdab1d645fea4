"""[export] `arange` with `reshape` gives a wrong state after the call ([0, 1, 2, 3, 4, 5] instead of [1, 2, 3, 4, 5, 6]), given `save` and `load` and an in-place write"""
import torch

SETTINGS = {"export.reload": True}


class Tracker(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("state", torch.arange(12.0).reshape(2, 6), persistent=False)
        self.register_buffer("row", self.state[0])

    def forward(self, t):
        return (self,)


layer1 = Tracker()


def program():
    a = layer1.state
    a.add_(1)
    return a


def make_inputs():
    return ()
