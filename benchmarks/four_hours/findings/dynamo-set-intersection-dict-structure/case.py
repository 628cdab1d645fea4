"""[dynamo] `set.intersection` with `dict` gives a wrong result (1 instead of True)"""
import torch


def program(x):
    t = x + 1
    return {1}.intersection({True: 12})


def make_inputs():
    x = torch.ones(2)
    return (x,)
