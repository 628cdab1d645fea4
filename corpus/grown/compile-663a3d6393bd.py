from typing import List, Tuple
import torch


def program(weight: torch.Tensor, shift: torch.Tensor):
    a = shift[-1]
    b = torch.tensor(2.25)
    a.copy_(b)
    parts = [weight]
    return (torch.cat(parts) + shift, parts, shift)


def make_inputs():
    return (torch.arange(2.0).requires_grad_(), torch.ones(2))
