"""[inductor] `abs` with `neg` and `remainder` raises ValueRangeError 'Invalid ranges [0:-1]', given a second call"""
import torch


def program(x, y):
    return x[:-(y % (abs(y + 3) + 1))] + 1


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = 3
    return x, y


def drive(run, inputs):
    x, y = inputs
    a = run(x, y)
    x, y = (torch.cat([x[:1]]), -y)
    return run(x, y)
