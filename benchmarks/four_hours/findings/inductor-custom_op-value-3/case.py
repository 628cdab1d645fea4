"""[inductor] `custom_op` with a view gives a wrong result, given `inductor.enable_auto_functionalized_v2` set"""
import torch

SETTINGS = {"inductor.enable_auto_functionalized_v2": False}


@torch.library.custom_op("case::shift_into", mutates_args=("target",))
def shift_into(source: torch.Tensor, target: torch.Tensor) -> None:
    target.mul_(2)
    target.add_(source.flip(0))


def program(x, y):
    a = x + 1
    shift_into(y, x[1:3, 1:])
    return a + 1


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]])
    y = torch.tensor([[1.0], [2.0]])
    return x, y
