"""[aot_eager] `zeros` raises RuntimeError 'Trying to backward through the graph a second time (or directly...' in the backward, given an in-place write"""
import torch


class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("average", torch.zeros(2))


model = Model()


def program(x):
    a = model.average
    a.add_(x)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    return (x,)
