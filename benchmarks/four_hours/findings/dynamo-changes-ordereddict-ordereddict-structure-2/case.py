"""[dynamo] `**` with `OrderedDict` and `dict` gives a stale result (dict of ['a', 'b'] instead of dict of ['b', 'a']) after the caller changes the `OrderedDict`"""
import collections
import torch


class Table(collections.OrderedDict):
    pass


a = Table({"a": 1, "b": False})


def program(x):
    t = x + 1
    return {**a}


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out1 = run(x)
    a.move_to_end("a")
    out2 = run(x)
    return out2
