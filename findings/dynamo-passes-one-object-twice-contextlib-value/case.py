"""[dynamo] `contextlib.contextmanager` with `contextmanager` and `finally` gives a stale result (3 instead of 4) after the caller passes one object twice and replaces the `int` by another type"""
import contextlib
import torch

SETTINGS = {}


@contextlib.contextmanager
def scope(log):
    try:
        yield 3
    finally:
        log.append(9)


def f(log):
    with scope(log):
        pass


def program(x, a, b, c, d):
    t = x + 1
    e = f(a)
    return len(d)


def make_inputs():
    x = torch.ones(2)
    a = 12
    b = 1
    c = 1
    d = 1
    return x, a, b, c, d


def drive(run, inputs):
    global f
    x, a, b, c, d = inputs
    out1 = run(x, [1, 12, -2], 1, 1, [1, 12, 2])
    a = [1, 12, -2]
    d = a
    out2 = run(x, a, 1, 1, d)
    return (out2,)
