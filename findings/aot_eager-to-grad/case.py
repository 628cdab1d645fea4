"""[aot_eager] wrong gradient for `to` with float64 tensors and an in-place write"""
import torch


class Stateful(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("state", torch.tensor(0.25))

    def forward(self, t):
        return self


layer1 = Stateful().double()


def program(x):
    a = layer1.state
    layer1.state.add_(1)
    return x * a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
