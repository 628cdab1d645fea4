"""[dynamo] AssertionError 'expected self._current_exception is not None to be true' for `raise`"""
import torch


class Problem(KeyError):
    def __init__(*codes):
        super()[0] = 9


def program(x):
    t = x + 1
    try:
        raise Problem
    except Exception:
        pass
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
