"""From the second scripted call on, a tensor returned inside a list no longer requires grad."""
from typing import List, Tuple

import torch


def program(weight: torch.Tensor, shift: torch.Tensor) -> Tuple[torch.Tensor, List[torch.Tensor]]:
    parts = [weight]
    return torch.cat(parts) + shift, parts


def make_inputs():
    weight = torch.tensor([0.0, 1.0], requires_grad=True)
    shift = torch.ones(2)
    return weight, shift
