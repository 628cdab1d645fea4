"""Builds a target, and says which targets this torch and machine lack."""

from __future__ import annotations

import pkgutil
from contextlib import AbstractContextManager
from typing import Any

import torch

from harness.targets import lookup
from harness.targets.base import Compiled, Target


def build(program: Any, settings: dict[str, Any], target: Target) -> AbstractContextManager[Compiled]:
    compiled: AbstractContextManager[Compiled] = pkgutil.resolve_name(target.compile)(program, settings, target)
    return compiled


def why_missing(name: str, device: str) -> str:
    """The reason why the target cannot run here, or nothing. A name that means nothing is a `UserError`."""
    target = lookup(name)
    try:
        pkgutil.resolve_name(target.needs or "torch")
    except AttributeError:
        return f"torch {torch.__version__} has no {target.needs}"
    own = getattr(pkgutil.resolve_name(target.compile.partition(":")[0]), "why_missing", None)
    return str(own(target, device)) if own else ""


def torch_version() -> str:
    return str(torch.__version__)
