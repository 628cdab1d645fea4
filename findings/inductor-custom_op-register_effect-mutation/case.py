"""[inductor] `custom_op` with `register_effect` gives a wrong state after the call (3 instead of 1)"""
import torch


@torch.library.custom_op("case::note", mutates_args=())
def note(s: torch.Tensor, label: int) -> torch.Tensor:
    log.append((label, s.clone(memory_format=torch.contiguous_format)))
    return s.sum()


log = []
note.register_fake(lambda s, label: s.sum())

note.register_effect(torch.library.EffectType.ORDERED)


def program(x):
    a = x + 1
    b = note(a, 1)
    return a + note(x, 3)


def make_inputs():
    x = torch.tensor([1.0, 2.0])
    return (x,)
