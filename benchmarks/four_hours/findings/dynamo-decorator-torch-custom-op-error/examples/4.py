"""[dynamo] `decorator` with `torch.custom_op` and `torch.CustomOpDef` raises RuntimeError 'case::blend() Expected a value of type 'float' for argument 'k' but...'"""
import torch


@torch.library.custom_op("case::blend", mutates_args=())
def blend(s: torch.Tensor, t: torch.Tensor, k: float=2.0, *, flip: bool=False) -> torch.Tensor:
    pass


def program(x):
    a = blend(x, x, torch.tensor(2.75))
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
