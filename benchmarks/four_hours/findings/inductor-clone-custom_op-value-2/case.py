"""[inductor] `clone` with `custom_op` gives a wrong result ([3] instead of [5])"""
import torch


@torch.library.custom_op("case::shift_into", mutates_args=("target",))
def shift_into(source: torch.Tensor, target: torch.Tensor) -> None:
    target.mul_(2)
    target.add_(source.flip(0))


def program(x, y):
    a = x[1:].clone()
    shift_into(y, a)
    return a


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0])
    return x, y
