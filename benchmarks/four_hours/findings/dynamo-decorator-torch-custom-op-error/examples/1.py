import torch


@torch.library.custom_op("case::blend", mutates_args=())
def blend(s: torch.Tensor, t: torch.Tensor, k: float=2.0, *, flip: bool=False) -> torch.Tensor:
    pass


def program(x):
    z = torch.tensor(2.25)
    y = x
    a = blend(torch.ones(2), y, z)
    b = x + 1
    return b


def make_inputs():
    x = torch.ones(2)
    return (x,)
