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
    tracker_1_h832_1_12 = tracker.state
    tracker_1_h832_1_12.add_(1)
    return tracker_1_h832_1_12


def make_inputs():
    return ()
