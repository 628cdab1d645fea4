import torch

SETTINGS = {"export.reload": True}


class Tracker(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("state", torch.arange(6.0).reshape(2, 3), persistent=False)
        self.register_buffer("twin", self.state)

    def forward(self, t):
        return t


layer1 = Tracker()


def program():
    layer1_1_h865_1_7 = layer1.state
    layer1_1_h865_1_7.add_(1)
    return layer1_1_h865_1_7


def make_inputs():
    return ()
