"""The sample calls of torch's own operator tests. Importing them changes torch, so give this a process of its own."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator, Sequence
from typing import Any

import torch

_MOST = 300  # for one operator and dtype


def by_operator(dtypes: Sequence[torch.dtype]) -> Iterator[tuple[str, torch.dtype, list[tuple[list[Any], Any]]]]:
    """Each operator's name below `torch`, a dtype, and the arguments of its samples for that on the CPU."""
    from torch.testing._internal.common_methods_invocations import op_db

    for info in op_db:
        for dtype in dtypes:
            if getattr(info, "has_nondeterministic_output", False) or not info.supports_dtype(dtype, "cpu"):
                yield info.name, dtype, []
                continue
            torch.manual_seed(0)
            random.seed(0)
            try:  # `sample_inputs` would inspect the stack for each
                made = list(itertools.islice(info.sample_inputs_func(info, "cpu", dtype, False), _MOST))
            except Exception:  # some need a package that is not here
                continue
            yield info.name, dtype, [([sample.input, *sample.args], sample.kwargs) for sample in made]
