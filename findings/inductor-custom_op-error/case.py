"""[inductor] `custom_op` with a view raises AssertionError 'graph node count mismatch between eager and replacement', given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


@torch.library.custom_op("case::shift_into", mutates_args=("target",))
def shift_into(source: torch.Tensor, target: torch.Tensor) -> None:
    target.mul_(2)
    a = source.flip(0)
    target.add_(a)


def program(x, y):
    a = x + 1
    shift_into(y, x[-1])
    return x + a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor(1.0)
    return x, y
