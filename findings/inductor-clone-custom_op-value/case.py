"""[inductor] wrong result for `clone` and `custom_op`"""
import torch


@torch.library.custom_op("case::shift_into", mutates_args=("target",))
def shift_into(source: torch.Tensor, target: torch.Tensor) -> None:
    target.mul_(2)
    a = source.flip(0)
    target.add_(a)


def program(x):
    shift_into(x.clone(), x)
    return x


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
