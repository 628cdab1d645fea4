"""A momentum step on parameters that are views of one flat buffer, through the foreach operators."""

import torch


def program(flat, momentum, grad):
    weights = list(flat.split([4, 2]))
    velocities = list(momentum.split([4, 2]))
    grads = list(grad.split([4, 2]))
    torch._foreach_mul_(velocities, 0.5)
    torch._foreach_add_(velocities, grads)
    torch._foreach_add_(weights, velocities, alpha=-0.25)
    matrix = weights[0].view(2, 2)
    return matrix @ weights[1]


def make_inputs():
    flat = torch.tensor([0.25, -0.75, 1.25, 1.75, -0.25, 0.75])
    momentum = torch.tensor([0.5, 0.25, -0.5, 1.0, -1.5, 0.75])
    grad = torch.tensor([-1.25, 0.75, 0.25, -0.25, 1.75, 2.25])
    return (flat, momentum, grad)
