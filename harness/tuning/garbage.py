"""A compile makes objects by the hundred thousand, and by default Python looks for cycles after every few hundred."""

from __future__ import annotations

import gc

from torch._dynamo import config

from harness.tuning import Site


def install(site: Site) -> None:
    gc.set_threshold(40_000, 10, 10)
    if hasattr(config, "run_gc_after_compile"):
        config.run_gc_after_compile = False
