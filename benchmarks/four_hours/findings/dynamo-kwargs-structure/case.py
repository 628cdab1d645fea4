"""[dynamo] `**` with `**kwargs` and `raise` gives a wrong result (None instead of 'raised')"""
import torch


class Problem(Exception):
    pass


def f(p, /, **options):
    pass


def program(x):
    t = x + 1
    try:
        raise Problem()
    except Exception:
        try:
            a = f(None, b=9, **{"b": 2.0})
            c = None
        except KeyError:
            c = "raised"
    return c


def make_inputs():
    x = torch.ones(2)
    return (x,)
