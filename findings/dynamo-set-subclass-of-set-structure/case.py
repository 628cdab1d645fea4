"""[dynamo] wrong result (Tags of 0 instead of Tags of 1) for `set` and `subclass of set`"""
import torch


class Tags(set):
    pass


def program(x):
    t = x + 1
    return Tags([0])


def make_inputs():
    x = torch.ones(2)
    return (x,)
