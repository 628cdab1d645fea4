"""Dynamo flushes the CPU's caches to time each frame's guards, and only logs the figure."""

from __future__ import annotations

from torch._dynamo import guards

from harness.tuning import Site, replace


def install(site: Site) -> None:
    replace(guards, "profile_guard_manager", lambda *arguments: 0.0)
