"""[aot_eager_decomp_partition] `channel_shuffle` with one group returns a view of its input instead of a copy"""
import torch


def program(x):
    return torch.channel_shuffle(x, 1)


def make_inputs():
    x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
    return (x,)
