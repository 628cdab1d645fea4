"""[dynamo] RuntimeError 'step must be nonzero' for `arange` with integer tensors"""
import torch


def program():
    return torch.arange(0.5, 4, 0.75, dtype=torch.int32)


def make_inputs():
    return ()
