"""[aot_eager] TypeError 'Multiple dispatch failed for 'torch._ops.aten.add.Tensor'; all...' with a tensor subclass"""
import torch


class Tagged(torch.Tensor):
    pass


def program(x):
    return x + 1


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    x = x.as_subclass(Tagged)
    return run(x)
