"""[export] `div` with `round` raises SerializeError 'Failed serializing node round_1 in graph: %round_1 : [num_users=1] =...', given `dynamic` set and `save` and `load`"""
import torch

SETTINGS = {"dynamic": True, "export.reload": True}


def program(x):
    return round(x.size(0) / 2)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
