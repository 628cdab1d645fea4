import torch


class Row(tuple):
    pass


def program(x):
    v21 = x + 1
    v22 = Row(iter(v21))
    return v22


def make_inputs():
    x = torch.ones(2)
    return (x,)
