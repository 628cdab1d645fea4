"""A module that keeps a moving average of its activations in a buffer, trained for two steps."""

import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.layer = torch.nn.Linear(3, 2)
        self.register_buffer("average", torch.zeros(2))

    def forward(self, x):
        hidden = self.layer(x)
        mean = hidden.detach().mean(0)
        self.average.lerp_(mean, 0.25)
        centred = hidden - self.average
        return centred.tanh()


program = Model()


def make_inputs():
    x = torch.tensor([[0.25, -0.75, 1.25], [1.75, 0.75, -0.25]], requires_grad=True)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    for _ in range(2):
        out = run(x)
        out.sum().backward()
    return out
