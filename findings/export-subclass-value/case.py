"""[export] a program with a tensor subclass gives a wrong result (False instead of True)"""
import torch


class Tagged(torch.Tensor):
    pass


def program(x):
    return isinstance(x, Tagged)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    x = x.as_subclass(Tagged)
    return run(x)
