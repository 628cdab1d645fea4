"""After each compile, Dynamo gathers metrics and serialises four configurations for a log that nobody reads."""

from __future__ import annotations

from torch._dynamo import utils

from harness.tuning import Site, replace


def install(site: Site) -> None:
    def discard(*arguments: object) -> None:
        pass

    replace(utils.get_metrics_context(), "_on_exit", discard)
    if hasattr(utils, "get_runtime_metrics_context"):
        replace(utils.get_runtime_metrics_context(), "_on_exit", discard)
