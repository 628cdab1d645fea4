"""[dynamo] `decorator` with `torch.custom_op` and `torch.CustomOpDef` raises RuntimeError 'case::update_both() Expected a value of type 'float' for argument 'k'...'"""
import torch


@torch.library.custom_op("case::update_both", mutates_args=())
def update(first: torch.Tensor, second: torch.Tensor | None, k: float) -> torch.Tensor:
    pass


def program(x):
    a = x + 1
    b = update(a, a, torch.tensor(0.25))
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
