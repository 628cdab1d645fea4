"""[aot_eager] `scan` gives a wrong gradient ([0.5403023, -0.4161468] instead of [-0.4161468, -0.9899925]), given `no_grad` around the call and a write by the caller"""
import torch


def program(x, y):

    def step(carry, row):
        return carry * 0.5, row.sin()
    a, b = torch._higher_order_ops.scan(step, y, x)
    return b


def make_inputs():
    x = torch.tensor([1.0, 2.0], requires_grad=True)
    y = torch.tensor([1.0, 2.0])
    return x, y


def drive(run, inputs):
    x, y = inputs
    out = run(x, y)
    with torch.no_grad():
        x.add_(1)
    out.sum().backward()
    return out
