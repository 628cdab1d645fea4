"""Programs that are compiled before any job, so that no job pays for lazy imports and tables."""

from __future__ import annotations

from collections.abc import Callable

import torch
from torch.autograd import forward_ad

from harness.targets import export


def _add_one(x: torch.Tensor) -> torch.Tensor:
    return x + 1


def _assorted(x: torch.Tensor) -> torch.Tensor:
    y = x.clone()
    y[0].mul_(2)
    return torch.cat([y.t() @ x, y]).softmax(1).sum(0)


def _compile_and_run(program: Callable[[torch.Tensor], torch.Tensor], backend: str, device: str, dynamic: bool) -> None:
    try:
        x = torch.ones(3, 4, device=device, requires_grad=True)
        if backend == "export":
            on = ("dynamic", "export.strict", "export.decompose", "export.reload") * dynamic
            export.transform(export.trace(export.as_module(program), (x,), {}, on), on).module()(x)
        else:
            torch.compile(program, backend=backend, dynamic=dynamic)(x).sum().backward()
    finally:
        torch._dynamo.reset()


def eager_backward() -> None:
    torch.ones(1, requires_grad=True).sum().backward()


def warm(backend: str, device: str) -> None:
    _compile_and_run(_assorted, backend, device, dynamic=True)
    with forward_ad.dual_level():  # each new child would otherwise spend half a second loading its decompositions
        forward_ad.make_dual(torch.ones(1), torch.ones(1))


def add_one(backend: str, device: str) -> None:
    """What this covers of the compiler is the floor, above which coverage is reported."""
    _compile_and_run(_add_one, backend, device, dynamic=False)
