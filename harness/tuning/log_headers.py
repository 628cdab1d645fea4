"""Dynamo tokenizes each file that it traces through, only to put a qualified name in log lines that are off."""

from __future__ import annotations

from torch._dynamo import symbolic_convert

from harness.tuning import Site
from harness.tuning.hooks import replace


def install(site: Site) -> None:
    replace(symbolic_convert, "get_funcname", lambda filename, line: None)
