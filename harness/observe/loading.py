"""Executes a case's text as a fresh module, so that no run sees the state that another left behind."""

from __future__ import annotations

import ast
import contextlib
import itertools
import linecache
import random
import sys
import traceback
import types
from collections.abc import Iterator

import torch

from harness.case import InvalidCase, parse
from harness.errors import suggest
from harness.observe import gpu, modes

FILE_PREFIX = "eagerdiff_case_"
_NARROW_DTYPES = {"float16", "bfloat16", "float32", "half", "float"}
_serial = itertools.count()


@contextlib.contextmanager
def loaded(source: str, seed: int = 0) -> Iterator[types.ModuleType]:
    name = f"{FILE_PREFIX}{next(_serial)}"
    module = types.ModuleType(name)
    module.__file__ = filename = f"{name}.py"
    # TorchScript and Dynamo read the text back through `inspect`, and look the module up by name.
    linecache.cache[filename] = (len(source), None, (source + "\n").splitlines(keepends=True), filename)
    sys.modules[name] = module
    try:
        with modes.kept(), python_random_kept():
            reseed(seed)
            try:
                with gpu.synchronised():
                    exec(compile(source, filename, "exec", dont_inherit=True), vars(module))
            except (Exception, SystemExit) as error:
                raise invalid("loading it", error) from error
            for required in ("program", "make_inputs"):
                if not callable(getattr(module, required, None)):
                    raise InvalidCase(f"it defines no `{required}`.{suggest(required, vars(module))}")
            yield module
    finally:
        del sys.modules[name]
        linecache.cache.pop(filename, None)


def reseed(seed: int) -> None:
    random.seed(seed)
    # torch.manual_seed also queues a call, with a formatted stack, for every device type that is not started.
    torch.default_generator.manual_seed(seed)
    if torch.cuda.is_initialized():
        torch.cuda.manual_seed_all(seed)


@contextlib.contextmanager
def python_random_kept() -> Iterator[None]:
    """For the test suite in whose process a case may run."""
    state = random.getstate()
    try:
        yield
    finally:
        random.setstate(state)


def stream_position() -> int:
    """Tells apart the states of the random generators."""
    states = [torch.get_rng_state(), *([torch.cuda.get_rng_state()] if torch.cuda.is_initialized() else [])]
    return hash(tuple(torch.cat(states).view(torch.int64).tolist()))


def invalid(doing: str, error: BaseException) -> InvalidCase:
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith(FILE_PREFIX)]
    place = f"line {lines[-1]}: " if lines else ""
    return InvalidCase(f"{place}{doing} raised {type(error).__name__}: {error}")


def widened(source: str) -> str:
    """The same case with float64 wherever it names a narrower floating type."""
    tree = parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            if node.attr in _NARROW_DTYPES:
                node.attr = "double"
            elif node.attr in ("complex64", "cfloat"):
                node.attr = "cdouble"
    return ast.unparse(tree)
