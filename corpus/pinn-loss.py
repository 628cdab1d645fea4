"""The residual of u'' + u = 0 for a one-layer network, as a physics-informed loss."""

import torch


def program(points, hidden, head):
    features = (points @ hidden).tanh()
    u = features @ head
    ones = torch.ones_like(u)
    (du,) = torch.autograd.grad(u, points, ones, create_graph=True)
    (ddu,) = torch.autograd.grad(du, points, ones, create_graph=True)
    residual = ddu + u
    return residual.square().mean()


def make_inputs():
    points = torch.tensor([[-0.75], [-0.25], [0.25], [1.25]], requires_grad=True)
    hidden = torch.tensor([[0.75, -1.25, 0.5]], requires_grad=True)
    head = torch.tensor([[0.5], [0.25], [-1.5]], requires_grad=True)
    return (points, hidden, head)
