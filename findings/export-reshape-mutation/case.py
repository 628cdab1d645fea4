"""[export] `reshape` with a view gives a wrong state after the call, given `strict=True`, `unflatten` and an in-place write"""
import torch

SETTINGS = {"export.strict": True, "export.unflatten": True}


class Tracker(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("state", torch.arange(8.0).reshape(2, 4), persistent=False)
        self.register_buffer("twin", self.state)

    def forward(self, t):
        return t


tracker = Tracker()


def program():
    a = tracker.state
    a.add_(1)
    return a


def make_inputs():
    return ()
