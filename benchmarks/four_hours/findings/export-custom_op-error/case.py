"""[export] `custom_op` with a view raises AssertionError 'Expected op to be '==', got <= for 8/3 <= batch', given a named `Dim`"""
import torch

SETTINGS = {"export.batch": True}


@torch.library.custom_op("case::update_all", mutates_args=("tensors",))
def update(tensors: list[torch.Tensor], k: float) -> torch.Tensor:
    a, b = tensors
    a.add_(k)
    if b is not None:
        b.mul_(k)
    c = a.sum()
    return c


update.register_fake(lambda s, *rest: s[0].new_empty(()))


def program(x):
    return x[2:]


def make_inputs():
    x = (torch.arange(12.0) + 1).reshape(4, 3)
    return (x,)
