import torch


@torch.library.custom_op("case::blend", mutates_args=())
def blend(s: torch.Tensor, t: torch.Tensor, k: float=2.0, *, flip: bool=False) -> torch.Tensor:
    pass


def program(x, y):
    w = torch.tensor(1.25)
    a = blend(x, y, w)
    return


def make_inputs():
    x = torch.ones(2)
    base = torch.ones(2)
    y = base
    return x, y
