import torch


def program():
    c = torch.full([], -2)
    return c


def make_inputs():
    return ()
