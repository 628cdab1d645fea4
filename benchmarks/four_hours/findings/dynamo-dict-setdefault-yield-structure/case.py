"""[dynamo] `dict.setdefault` with `yield` and `generator` gives a wrong state after the call (iterator instead of generator)"""
import torch


def countdown(n):
    yield n


a = {}


def program(x):
    b = a.setdefault(countdown(2))
    return x + 1


def make_inputs():
    x = torch.ones(2)
    return (x,)
