"""[aot_eager_decomp_partition] wrong shape for `pixel_unshuffle`"""
import torch


def program(x):
    return torch.nn.functional.pixel_unshuffle(x, 2)


def make_inputs():
    x = torch.zeros(0, 2, 2)
    return (x,)
