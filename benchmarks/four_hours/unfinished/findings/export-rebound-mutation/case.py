"""[export] a program with an assignment to an attribute gives a wrong state after the call (0.25 instead of 2)"""
import torch


class Stateful(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("state", torch.tensor(0.25))

    def forward(self, t):
        return t


layer1 = Stateful()


def program(x):
    layer1.state = x + 1


def make_inputs():
    x = torch.tensor(1.0)
    return (x,)
