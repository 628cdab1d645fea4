"""Builds a target from its name, and says which targets this torch and machine lack."""

from __future__ import annotations

import os
import shutil
import sysconfig
from contextlib import AbstractContextManager
from typing import Any

import torch

from harness.errors import UserError
from harness.targets import dynamo, torchscript
from harness.targets.base import Compiled

_NOT_TORCH_COMPILE = {"script": torchscript.scripted, "trace": torchscript.traced}


def build(
    program: Any, target: str, settings: dict[str, Any], backend: dynamo.Backend | None = None
) -> AbstractContextManager[Compiled]:
    if target in _NOT_TORCH_COMPILE:
        return _NOT_TORCH_COMPILE[target](program, settings)
    return dynamo.compiled(program, target, settings, backend)


def why_missing(target: str, device: str) -> str:
    """The reason why the target cannot run here, or nothing. A name that means nothing is a `UserError`."""
    try:
        torch.zeros(1, device=device).tolist()
    except (RuntimeError, AssertionError, ImportError) as error:
        raise UserError(f"Device '{device}' cannot be used: {str(error).splitlines()[0]}") from None
    if target in _NOT_TORCH_COMPILE:
        return "" if hasattr(torch.jit, target) else f"torch {torch.__version__} has no torch.jit.{target}"
    dynamo.find_backend(target)
    compiler = os.environ.get("CXX", "clang++" if os.uname().sysname == "Darwin" else "g++")
    if target == "inductor" and device == "cpu" and not shutil.which(compiler):
        return f"no C++ compiler ('{compiler}' is not on PATH; install one or set CXX)"
    if target == "inductor" and not os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h")):
        return "no Python.h (install this Python's development headers)"
    return ""


def torch_version() -> str:
    return str(torch.__version__)
