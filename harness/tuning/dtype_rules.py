"""Inductor's table of dtype rules is a singleton, but is filled again each time that it is asked for."""

from __future__ import annotations

from typing import Any

from torch._inductor import utils
from torch._inductor.dtype_propagation import DtypePropagationOpsHandler

from harness.tuning import Site


def install(site: Site) -> None:
    fill, rules = DtypePropagationOpsHandler.__init__, utils.op_dtype_propagation_rules

    def fill_if_stale(handler: Any) -> None:
        if vars(handler).get("_filled_from") != rules:
            fill(handler)
            handler._filled_from = dict(rules)

    DtypePropagationOpsHandler.__init__ = fill_if_stale
