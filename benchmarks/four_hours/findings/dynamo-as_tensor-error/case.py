"""[dynamo] `as_tensor` raises RuntimeError 'The tensor has a non-zero number of elements, but its data is not...'"""
import torch


def program(x):
    return torch.as_tensor([x])


def make_inputs():
    x = 2
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    x = torch.full((1,), 3.0)
    out2 = run(x)
