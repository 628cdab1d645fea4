"""[inductor] `div` gives a wrong result ([2, 3] instead of [1, 2]), given a write by the caller"""
import torch


def program(x):
    return x, x / 1


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    out[1].add_(1)
    return out
