"""[aot_eager] `custom_op` gives a wrong result ([4, 5] instead of [6, 6])"""
import torch


@torch.library.custom_op("case::shift_into", mutates_args=("target",))
def shift_into(source: torch.Tensor, target: torch.Tensor) -> None:
    target.mul_(2)
    target.add_(source.flip(0))


def program(x):
    shift_into(x, x)
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
