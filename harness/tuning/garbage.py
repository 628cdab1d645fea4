"""A compile makes objects by the hundred thousand, and by default Python looks for cycles after every few hundred."""

from __future__ import annotations

import gc

from harness.tuning import Site


def install(site: Site) -> None:
    gc.set_threshold(20_000, 10, 10)
