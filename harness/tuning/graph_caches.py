"""Inductor and AOTAutograd hash, pickle and store each graph in the hope of seeing it again. A fuzzer seldom does."""

from __future__ import annotations

from torch._functorch import config as functorch_config
from torch._inductor import config as inductor_config

from harness.tuning import Site, replace


def install(site: Site) -> None:
    replace(functorch_config, "enable_autograd_cache", False)
    replace(inductor_config, "fx_graph_cache", False)
