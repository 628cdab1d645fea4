"""Steps of the default caller that repro scripts take too.

A script holds the text of those that it calls, less annotations and docstrings. So they use only torch and each other,
and must run on torch 1.8 and Python 3.8.
"""

from __future__ import annotations

from typing import Any

import torch


def halve_floats(inputs: tuple[Any, ...]) -> None:
    """Gives a later call other values, so that a stale result shows."""
    for t in inputs:
        if isinstance(t, torch.Tensor) and t.layout is torch.strided and t.is_floating_point() and 0 not in t.stride():
            t.data.mul_(0.5)


def cotangent(t: torch.Tensor, k: int) -> torch.Tensor:
    """Uneven and exact, so that a permuted or dropped gradient shows."""
    weights = (torch.arange(t.numel(), device=t.device) % 7 + k + 1).reshape(t.shape)
    return (weights * (1 + 0.5j) if t.is_complex() else weights).to(t.dtype)


def laid_out_as(t: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    """As the gradient from a following operator would be."""
    if t.layout is not torch.strided or 0 in t.stride():
        return weights
    return weights.new_empty_strided(t.shape, t.stride()).copy_(weights)


def differentiate_twice(roots: list[torch.Tensor], cotangents: list[torch.Tensor], wrt: list[torch.Tensor]) -> None:
    """Tracked cotangents and a full backward give a target that cannot do this every chance to say so."""
    if roots and wrt:
        cotangents = [t.requires_grad_() for t in cotangents]
        first = torch.autograd.grad(roots, wrt, cotangents, create_graph=True, allow_unused=True)
        live = [(g, cotangent(g, k)) for k, g in enumerate(first) if g is not None and g.requires_grad]
        if live:
            torch.autograd.backward([g for g, _ in live], [weights for _, weights in live])
