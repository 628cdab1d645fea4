"""[aoti] `BatchNorm2d` makes the state all zeros, given `inductor.aot_inductor.use_runtime_constant_folding` set"""
import torch

SETTINGS = {"inductor.aot_inductor.use_runtime_constant_folding": True}
layer1 = torch.nn.BatchNorm2d(4)


def program(x):
    return layer1(x)


def make_inputs():
    x = (torch.arange(32.0) % 16 + 1).reshape(2, 4, 2, 2)
    return (x,)
