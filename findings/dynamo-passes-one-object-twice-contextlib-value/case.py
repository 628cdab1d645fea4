"""[dynamo] a graph traced for two distinct lists is reused for one list passed twice, so a read misses an `append`"""
import torch


def program(x, a, b):
    a.append(9)
    return x + 1, len(b)


def make_inputs():
    return (torch.ones(2),)


def drive(run, inputs):
    (x,) = inputs
    run(x, [1], [1])
    c = [1]
    return run(x, c, c)
