"""Runs eager with each random operator at an end of its range, which shows what depends on a rare draw."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from harness.observe.loading import stream_position
from harness.oracles.interception import Interception
from harness.oracles.undefined import is_plain

_DRAWS = 64


class Extreme(Interception):
    def __init__(self, end: Callable[[torch.Tensor], torch.Tensor]) -> None:
        super().__init__()
        self._end = end

    def operate(self, func: Any, args: Any, kwargs: dict[str, Any]) -> Any:
        if torch.Tag.nondeterministic_seeded not in func.tags:
            return func(*args, **kwargs)
        before = stream_position()
        out = func(*args, **kwargs)
        if stream_position() != before:  # attention has the tag even without dropout
            again = (_results(func(*args, **kwargs)) for _ in range(_DRAWS))
            ends = [[self._end(result) for result in results] for results in again]
            for result, seen in zip(_results(out), zip(*ends, strict=True), strict=True):
                result.data.fill_(self._end(torch.stack(seen)))
        return out


def _results(out: Any) -> list[torch.Tensor]:
    return [t for t in tree_leaves(out) if is_plain(t) and t.numel() and not t.is_complex()]
