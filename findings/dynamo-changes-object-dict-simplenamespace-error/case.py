"""[dynamo] `__dict__` with `SimpleNamespace` and `dict` raises KeyError ''b'' after the caller changes the `object`"""
import types
import torch

a = types.SimpleNamespace(b=2.5)


def program(x):
    c = x + 1
    return dict(vars(a))


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global a
    (x,) = inputs
    out1 = run(x)
    del a.b
    out2 = run(x)
    return ()
