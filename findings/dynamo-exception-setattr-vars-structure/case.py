"""[dynamo] `exception.__setattr__` with `vars` and `raise` gives a wrong result (dict of [] instead of dict of ['codes'])"""
import torch


class Problem(Exception):
    def __init__(self):
        self.codes = ()


def program(x):
    t = x + 1
    try:
        raise Problem()
    except Exception as error:
        a = vars(error)
    return a


def make_inputs():
    x = torch.ones(2)
    return (x,)
