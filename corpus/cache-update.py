"""One step of attention that first writes its key and value into a cache."""

import torch


def program(query, entry, cache):
    keys = cache[0]
    values = cache[1]
    keys[2] = entry * 2
    values[2].copy_(entry)
    scores = keys @ query
    weights = scores.softmax(0)
    return weights @ values


def make_inputs():
    query = torch.tensor([0.25, -0.75], requires_grad=True)
    entry = torch.tensor([1.25, 0.75])
    cache = (torch.arange(12.0).reshape(2, 3, 2) * 5 % 13 - 6.5) / 4
    return (query, entry, cache)
