"""The environment variables that steer PyTorch's compilers. Workers and repro scripts get the same ones. No torch."""

from __future__ import annotations

import os
import re
import sys

_COMPILER = ("TORCHINDUCTOR_", "TORCHDYNAMO_", "TORCH_COMPILE_", "TORCH_BISECT_", "PYTORCH_JIT", "TORCH_ALLOW_TF32")
# Where caches lie and how many threads there are is for us to say, and no path or host belongs in a script.
_NOT_PASSED_ON = re.compile(r"_(DIR|PATH|FILE|REDIS|REMOTE|THREADS|TF32)(_|$)")


def chosen() -> dict[str, str]:
    """What the user has set."""
    names = sorted(name for name in os.environ if name.startswith(_COMPILER) and not _NOT_PASSED_ON.search(name))
    return {name: os.environ[name] for name in names}


def import_path() -> list[str]:
    """The current folder may supply a backend. It comes last and hides no package, unless `PYTHONPATH` names it."""
    here, named = os.getcwd(), filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    path = list(map(os.path.abspath, sys.path))
    return path if here in map(os.path.abspath, named) else [*(entry for entry in path if entry != here), here]


def others() -> dict[str, str]:
    """This process's environment without any compiler setting."""
    return {name: value for name, value in os.environ.items() if not name.startswith(_COMPILER)}
