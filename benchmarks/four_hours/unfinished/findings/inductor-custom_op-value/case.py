"""[inductor] `custom_op` with a view gives a wrong result (78 instead of 102), given `dynamic` set"""
import torch

SETTINGS = {"dynamic": True}


@torch.library.custom_op("case::update_both", mutates_args=("first", "second"))
def update(first: torch.Tensor, second: torch.Tensor | None, k: float) -> torch.Tensor:
    first.add_(k)
    if second is not None:
        second.mul_(k)
    a = first.sum()
    return a


update.register_fake(lambda s, *rest: s.new_empty(()))


def program(x):
    return update(x, x[3], 3.0)


def make_inputs():
    x = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0]])
    return (x,)
