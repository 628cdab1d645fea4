"""[dynamo] AssertionError 'init_args must be provided when tuple_vt is None' for `subclass of tuple`"""
import torch


class A(tuple):
    pass


def program(x):
    t = x + 1
    a = A()
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
