"""[aoti] a program with an in-place write gives a wrong result (1.25 instead of 2.25) on a later call"""
import torch


class Stateful(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("state", torch.tensor(0.25))

    def forward(self, t):
        return self


layer1 = Stateful()


def program():
    a = layer1.state
    a.add_(1)
    return a


def make_inputs():
    return ()
