"""[aot_eager_decomp_partition] `native_channel_shuffle` changes an input, which eager leaves alone, given a write by the caller"""
import torch


def program(x):
    return torch.native_channel_shuffle(x, 1)


def make_inputs():
    x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
    return (x,)


def drive(run, inputs):
    (x,) = inputs
    out = run(x)
    out.add_(1)
    return out
