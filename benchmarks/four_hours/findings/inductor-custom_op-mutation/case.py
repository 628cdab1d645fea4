"""[inductor] `custom_op` gives a wrong input after the call ([1, -4] instead of [1, -2])"""
import torch


@torch.library.custom_op("case::record", mutates_args=("log", "spare"))
def record(source: torch.Tensor, log: torch.Tensor, steps: list[int], spare: torch.Tensor | None=None, *, k: float=2.0) -> tuple[torch.Tensor, torch.Tensor]:
    a = log.sum()
    log[0].add_(source.sum() * k + steps[-1])
    if spare is not None:
        spare[-1].neg_()
    return a, log.sum() - steps[0]


record.register_fake(lambda source, log, *rest, **named: (log.sum(), log.sum()))


def program(x, y, z, w):
    a, b = record(y, w, [x.size(0)], y)
    return y * z


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    y = torch.tensor([1.0, 2.0])
    z = torch.tensor([1.0, 2.0], requires_grad=True)
    w = torch.tensor([1.0, 2.0])
    return x, y, z, w
