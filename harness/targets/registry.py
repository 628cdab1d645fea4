"""Builds a target, and says which targets this torch and machine lack."""

from __future__ import annotations

import os
import pkgutil
import shutil
import sysconfig
from contextlib import AbstractContextManager
from typing import Any

import torch

from harness.errors import UserError
from harness.targets import DECLARED, dynamo, lookup
from harness.targets.base import Compiled, Target


def build(program: Any, settings: dict[str, Any], target: Target) -> AbstractContextManager[Compiled]:
    compiled: AbstractContextManager[Compiled] = pkgutil.resolve_name(target.compile)(program, settings, target)
    return compiled


def why_missing(name: str, device: str) -> str:
    """The reason why the target cannot run here, or nothing. A name that means nothing is a `UserError`."""
    try:
        torch.zeros(1, device=device).tolist()
    except (RuntimeError, AssertionError, ImportError) as error:
        raise UserError(f"This torch cannot use the device '{device}': {str(error).splitlines()[0]}") from None
    target = lookup(name)
    if name not in DECLARED:
        dynamo.find_backend(name)
    try:
        pkgutil.resolve_name(target.needs or "torch")
    except AttributeError:
        return f"torch {torch.__version__} has no {target.needs}"
    compiler = os.environ.get("CXX", "clang++" if os.uname().sysname == "Darwin" else "g++")
    if target.builds_kernels and device == "cpu" and not shutil.which(compiler):
        return f"no C++ compiler ('{compiler}' is not on PATH; install one or set CXX)"
    if target.builds_kernels and not os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h")):
        return "no Python.h (install this Python's development headers)"
    return ""


def torch_version() -> str:
    return str(torch.__version__)
