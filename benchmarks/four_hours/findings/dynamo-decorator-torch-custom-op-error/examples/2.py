"""[dynamo] `decorator` with `torch.custom_op` and `torch.CustomOpDef` raises RuntimeError 'case::record() Expected a value of type 'float' for argument 'k' but...'"""
import torch


@torch.library.custom_op("case::record", mutates_args=())
def record(source: torch.Tensor, log: torch.Tensor, steps: list[int], *, k: float=2.0) -> tuple[torch.Tensor, torch.Tensor]:
    old = log.sum()
    return old, torch.ones(2)


def program(x):
    a, b = record(x, x + 1, [], k=torch.tensor(2.75))
    return


def make_inputs():
    x = torch.ones(2)
    return (x,)
