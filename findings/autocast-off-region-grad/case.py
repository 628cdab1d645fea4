"""[aot_eager] the backward of a region that switches autocast off runs under the autocast of the caller"""
import torch


def program(x, y):
    with torch.autocast("cpu", enabled=False):
        return x @ y


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([[0.507, 1.301], [-1.207, 0.711]])
    return x, y


def drive(run, inputs):
    x, y = inputs
    with torch.autocast("cpu", dtype=torch.bfloat16):
        out = run(x, y)
    out.sum().backward()
