"""Dynamo tokenizes source files, and Inductor hashes each part of a cache key again, for logs that are off."""

from __future__ import annotations

from torch._dynamo import symbolic_convert
from torch._inductor.codecache import FxGraphCachePickler

from harness.tuning import Site, replace


def install(site: Site) -> None:
    FxGraphCachePickler.debug_lines  # noqa: B018 - both are looked up before either is changed
    replace(symbolic_convert, "get_funcname", lambda filename, lineno: None)
    replace(FxGraphCachePickler, "debug_lines", lambda self, details: [])
