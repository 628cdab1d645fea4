import torch

SETTINGS = {"export.strict": True, "export.unflatten": True}


class Tracker(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("state", torch.arange(6.0).reshape(3, 2).t(), persistent=False)
        self.register_buffer("twin", self.state)

    def forward(self, t):
        return self


layer1 = Tracker()


def program():
    layer1_1_h967_1_11 = layer1.state
    layer1_1_h967_1_11.add_(1)
    return layer1_1_h967_1_11


def make_inputs():
    return ()
