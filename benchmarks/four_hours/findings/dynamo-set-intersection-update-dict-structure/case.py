"""[dynamo] `set.intersection_update` with `dict` gives a wrong state after the call (1 instead of True)"""
import torch

a = {1}


def program(x):
    t = x + 1
    a.intersection_update({True: None})
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
