"""[dynamo] `match` with `dict` gives a stale result (dict of ['a', 'c', 'd'] instead of dict of ['d', 'c', 'a']) after the caller changes the `dict`"""
import torch

a = {"a": 2, "b": 2, "c": 2, "d": 3}


def program(x):
    t = x + 1
    match a:
        case {"b": j, **k}:
            b = k
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    a = {"d": 3, "c": 2, "a": 2, "b": 2}
    out2 = run(x)
    return out2
