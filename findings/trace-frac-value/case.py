"""[trace] wrong result for `frac` with `jit.fuse` set on a later call"""
import torch

SETTINGS = {"jit.fuse": True}


def program(x):
    return x.frac() + 1


def make_inputs():
    x = torch.tensor([-1.5, -0.5])
    return (x,)
