"""[dynamo] `iter` with `str_ascii_iterator` and `subclass of tuple` gives a wrong result (Row of 0 instead of Row of 6)"""
import torch


class Row(tuple):
    pass


def program(x):
    t = x + 1
    return Row(iter("Config"))


def make_inputs():
    x = torch.ones(2)
    return (x,)
