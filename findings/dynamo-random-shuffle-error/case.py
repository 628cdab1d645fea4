"""[dynamo] `random.shuffle` raises AssertionError 'shuffle only supports ListVariable and TupleVariable'"""
import random
import torch


def program(x):
    t = x + 1
    random.shuffle("c")
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
