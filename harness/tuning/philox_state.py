"""AOTAutograd makes a dozen fake tensors for each graph, to track a random state that is off by default."""

from __future__ import annotations

from torch._decomp.decompositions_for_rng import PhiloxStateTracker
from torch._functorch import config

from harness.tuning import Site, replace


def install(site: Site) -> None:
    reset = PhiloxStateTracker.reset
    in_use = config.functionalize_rng_ops

    def reset_if_used(tracker: type) -> None:
        nonlocal in_use
        in_use = in_use or config.functionalize_rng_ops
        if in_use:
            reset()

    reset()  # so that the state exists
    replace(PhiloxStateTracker, "reset", classmethod(reset_if_used))
