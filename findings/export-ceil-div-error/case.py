"""[export] `ceil` raises SerializeError 'Failed serializing node ceil in graph: %ceil : [num_users=1] =...', given `dynamic` set and `save` and `load`"""
import torch
import math

SETTINGS = {"dynamic": True, "export.reload": True}


def program(x):
    return math.ceil(x.size(0) + 1)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
