"""One inner step of MAML, and the query loss that is differentiated through it."""

import torch


def program(weight, support, query, labels):
    error = (support @ weight).tanh() - labels
    inner = error.square().mean()
    (slope,) = torch.autograd.grad(inner, weight, create_graph=True)
    adapted = weight - slope * 0.5
    outer = (query @ adapted).tanh() - labels
    return outer.square().mean()


def make_inputs():
    weight = torch.tensor([0.25, -0.75, 0.5], requires_grad=True)
    support = torch.tensor([[1.25, 0.25, -0.75], [-0.25, 1.75, 0.75]])
    query = torch.tensor([[0.75, -1.25, 0.25], [1.75, 0.25, -0.25]])
    labels = torch.tensor([0.5, -0.5])
    return (weight, support, query, labels)
