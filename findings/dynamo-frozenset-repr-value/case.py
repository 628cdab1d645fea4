"""[dynamo] wrong result ('frozenset()' instead of 'Tags()') for `frozenset`, `repr` and `subclass of frozenset`"""
import torch


class Tags(frozenset):
    pass


def program(x):
    t = x + 1
    return repr(Tags())


def make_inputs():
    x = torch.ones(2)
    return (x,)
