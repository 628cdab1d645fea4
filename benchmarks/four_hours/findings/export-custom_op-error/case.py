"""[export] `custom_op` raises RuntimeError 'case::update_both() Expected a value of type 'float' for argument 'k'...'"""
import torch


@torch.library.custom_op("case::update_both", mutates_args=("first", "second"))
def update(first: torch.Tensor, second: torch.Tensor | None, k: float) -> torch.Tensor:
    first.add_(k)
    if second is not None:
        second.mul_(k)
    return first.sum()


update.register_fake(lambda s, *rest: s.new_empty(()))


def program(x, y, z):
    return update(x, y, z)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor(1.0)
    return x, y, z
