"""[dynamo] wrong result (Tags of 0 instead of frozenset of 0) for `frozenset.copy` and `subclass of frozenset`"""
import torch


class Tags(frozenset):
    pass


def program(x, a):
    t = x + 1
    return a.copy()


def make_inputs():
    x = torch.ones(2)
    a = Tags()
    return x, a
