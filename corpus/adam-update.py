"""An Adam update without bias correction, written in place as optimizers do, for three steps."""

import torch


def program(weight, grad, mean, variance):
    with torch.no_grad():
        mean.lerp_(grad, 0.25)
        variance.mul_(0.75)
        variance.addcmul_(grad, grad, value=0.25)
        scale = variance.sqrt() + 0.125
        weight.addcdiv_(mean, scale, value=-0.5)
    return weight * weight


def make_inputs():
    weight = torch.tensor([0.25, -1.75, 1.25], requires_grad=True)
    grad = torch.tensor([0.75, 0.25, -1.25])
    mean = torch.zeros(3)
    variance = torch.zeros(3)
    return (weight, grad, mean, variance)


def drive(run, inputs):
    weight, grad, mean, variance = inputs
    for _ in range(3):
        out = run(weight, grad, mean, variance)
        out.sum().backward()
    return out
