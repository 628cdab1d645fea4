"""[script] `arange` makes two outputs one object instead of separate copies, given a second call"""
import torch


def program():
    return torch.arange(2)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)


def drive(run, inputs):
    a = run()
    out = run()
    return a, out
