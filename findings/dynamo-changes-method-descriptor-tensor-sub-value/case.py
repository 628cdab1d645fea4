"""[dynamo] stale result ([3, 3] instead of [-1, -1]) for `Tensor.__sub__`, `Tensor.add` and `torch.Tensor` after the caller changes the `method_descriptor`"""
import torch


def enclose(value):
    return lambda: value


a = enclose(torch.Tensor.__sub__)
b = torch.Tensor.add


def program(x):
    return b(x, x + 1)


def make_inputs():
    x = torch.ones(2)
    return (x,)


def drive(run, inputs):
    global b
    (x,) = inputs
    out1 = run(x)
    b = a.__closure__[0].cell_contents
    out2 = run(x)
    return out2
