"""[inductor] `custom_op` with a view raises NotImplementedError 'as_strided([4], [1], 0) requires 4 elements but buf0 holds only 2....', given `inductor.enable_auto_functionalized_v2` set"""
import torch

SETTINGS = {"inductor.enable_auto_functionalized_v2": False}


@torch.library.custom_op("case::shift_into", mutates_args=("target",))
def shift_into(source: torch.Tensor, target: torch.Tensor) -> None:
    target.mul_(2)
    a = source.flip(0)
    target.add_(a)


def program(x, y, z):
    a = x * 2
    shift_into(z, a[:, 1])
    shift_into(a, y)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    y = torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    z = torch.tensor([1.0, 2.0])
    return x, y, z
