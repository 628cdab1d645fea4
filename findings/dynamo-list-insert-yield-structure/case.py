"""[dynamo] wrong state after the call (iterator instead of generator) for `list.insert`, `yield` and `generator`"""
import torch


def countdown(n):
    yield n


def program(x, a):
    t = x + 1
    a.insert(2, countdown(1))
    return


def make_inputs():
    x = torch.ones(2)
    a = []
    return x, a
