"""[aot_eager_decomp_partition] `pixel_unshuffle` of an empty tensor keeps its shape in eager, but not when compiled"""
import torch


def program(x):
    return torch.nn.functional.pixel_unshuffle(x, 2)


def make_inputs():
    x = torch.zeros(0, 2, 2)
    return (x,)
