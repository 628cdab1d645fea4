"""[aot_eager] eager's RuntimeError 'Function PixelShuffleBackward0 returned an invalid gradient at index...' is not raised for `pixel_shuffle` and `repeat`"""
import torch


def program(x):
    return torch.nn.functional.pixel_shuffle(x.repeat(1, 4, 1), 2)


def make_inputs():
    x = torch.zeros(0, 2, 2, requires_grad=True)
    return (x,)
