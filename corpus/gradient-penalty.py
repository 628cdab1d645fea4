"""A critic's loss with a penalty on the norm of its gradient between real and generated samples."""

import torch


def program(real, fake, hidden, head):
    blend = real * 0.25 + fake * 0.75
    blend.requires_grad_()
    features = (blend @ hidden).tanh()
    score = (features @ head).sum()
    (slope,) = torch.autograd.grad(score, blend, create_graph=True)
    norm = slope.square().sum(1).sqrt()
    penalty = (norm - 1).square().mean()
    return score + penalty * 10


def make_inputs():
    real = torch.tensor([[0.25, -0.75, 1.25], [1.75, 0.75, -0.25]])
    fake = torch.tensor([[-1.25, 0.25, 0.75], [0.25, -1.75, 1.25]])
    hidden = torch.tensor([[0.5, -0.25], [0.75, 0.25], [-0.5, 1.0]], requires_grad=True)
    head = torch.tensor([1.5, -0.75], requires_grad=True)
    return (real, fake, hidden, head)
