"""[inductor] `mean` is imprecise in the result (relative error 1e-04), given `inductor.cpp.simdlen` set and `inductor.cpp.threads` set"""
import torch

SETTINGS = {"inductor.cpp.simdlen": 1, "inductor.cpp.threads": 4}


def program(x):
    return x.mean(1)


def make_inputs():
    x = (torch.arange(61437.0).reshape(3, 20479) * 8 % 61437 - 30717.5) / 16384
    return (x,)
