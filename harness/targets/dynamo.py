"""`torch.compile` with any backend. The private Dynamo names that the oracle needs stand here."""

from __future__ import annotations

import contextlib
import functools
import importlib
import os
import re
import shutil
import sys
import sysconfig
from collections.abc import Callable, Iterator
from typing import Any

import torch
import torch._dynamo

from harness.errors import UserError, suggest
from harness.failures import chain
from harness.targets import DECLARED, LADDER, flags
from harness.targets.base import Compiled, Target

Backend = Callable[..., Any]
_REFUSALS = {"Unsupported", "UserError", "GuardOnDataDependentSymNode"}


def why_missing(target: Target, device: str) -> str:
    find_backend(target.backend)
    compiler = os.environ.get("CXX", "clang++" if os.uname().sysname == "Darwin" else "g++")
    if target.builds_kernels and device == "cpu" and not shutil.which(compiler):
        return f"no C++ compiler ('{compiler}' is not on PATH; install one or set CXX)"
    if target.builds_kernels and not os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h")):
        return "no Python.h (install this Python's development headers)"
    return ""


@functools.cache
def find_backend(target: str) -> Backend:
    if ":" not in target:
        names = torch._dynamo.list_backends(exclude_tags=())
        if target not in names:
            hint = suggest(target, [*DECLARED, *names])
            raise UserError(f"Unknown target '{target}'.{hint} Name a backend of your own as package.module:callable.")
        registered: Backend = torch._dynamo.lookup_backend(target)
        return registered
    module_name, _, path = target.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        found: Any = importlib.import_module(module_name)
    except Exception as error:  # the user's module runs here
        raise UserError(f"Target '{target}': importing {module_name} raised {type(error).__name__}: {error}") from None
    for name in path.split("."):
        if not hasattr(found, name):
            raise UserError(f"Target '{target}': {module_name} has no '{name}'.{suggest(name, dir(found))}")
        found = getattr(found, name)
    if not callable(found):
        raise UserError(f"Target '{target}': {path} is not callable.")
    backend: Backend = found
    return backend


@contextlib.contextmanager
def compiled(program: Any, settings: dict[str, Any], target: Target) -> Iterator[Compiled]:
    chosen = target.backend if callable(target.backend) else find_backend(target.backend)
    result = Compiled(program)
    fullgraph = bool(settings.get("fullgraph"))
    refusals = dict.fromkeys(_REFUSALS if fullgraph else (), "needs a graph break")
    refusals["UncapturedHigherOrderOpError"] = "needs a graph break inside a higher-order operator"
    if "ATEN" not in str(settings.get("inductor.max_autotune_gemm_backends", "ATEN")):
        refusals["NoValidChoicesError"] = "needs the fallback that the settings forbid"
    result.refusal = functools.partial(_refusal, refusals)

    def counting(compile_graph: Backend, graph: torch.fx.GraphModule, *args: Any, **kwargs: Any) -> Any:
        operators = sum(node.op.startswith("call_") for node in graph.graph.nodes)
        with contextlib.nullcontext() if target.name in DECLARED else _watching_ladder(result):
            return _counted(compile_graph(graph, *args, **kwargs), operators, result)

    torch._dynamo.reset()
    with contextlib.ExitStack() as stack:
        stack.enter_context(
            flags.configured({"inductor.fallback_random": True, "dynamo.suppress_errors": False, **settings})
        )
        if target.builds_kernels or target.name not in DECLARED:
            result.casts_as_eager = bool(flags.read("inductor.emulate_precision_casts"))
        with contextlib.suppress(ImportError, AttributeError):  # findings then name no rewrite
            if target.builds_kernels:
                from harness.registries import patterns

                stack.enter_context(patterns.watched(lambda entry: result.rewrites.append(patterns.rewrite(entry))))
        # Dynamo treats some backends specially, by identity, so a wrapper round the backend is only the fallback.
        owner = getattr(getattr(torch._dynamo, "output_graph", None), "OutputGraph", None)
        given = target.backend if isinstance(target.backend, str) and ":" not in target.backend else chosen
        if stock := getattr(owner, "call_user_compiler", None):
            stack.callback(setattr, owner, "call_user_compiler", stock)
            hook = lambda self, *args, **kwargs: counting(functools.partial(stock, self), *args, **kwargs)  # noqa: E731
            setattr(owner, "call_user_compiler", hook)  # noqa: B010
        else:
            given = functools.partial(counting, chosen)
        result.run = torch.compile(program, backend=given, dynamic=settings.get("dynamic"), fullgraph=fullgraph)
        yield result
        if target.builds_kernels or result.seen_below == LADDER:
            result.own_random = not flags.read("inductor.fallback_random")


def _counted(inner: Any, operators: int, result: Compiled) -> Any:
    """A graph counts when it first runs, not when it is compiled."""
    if not callable(inner):
        return inner
    has_run = False

    def run(*args: Any, **kwargs: Any) -> Any:
        nonlocal has_run
        if not has_run:
            has_run = True
            result.graphs += 1
            result.operators += operators
        return inner(*args, **kwargs)

    return run


def _refusal(refusals: dict[str, str], error: BaseException) -> str:
    # The branches differ as they are written. If only a later layer finds that they do, it has made them differ.
    if re.search(r"Dynamo failed to run FX node.*When merging two branches", str(error)):
        return "breaks a rule of `cond`"
    names = (kind.__name__ for link in chain(error) for kind in type(link).__mro__)
    return next((refusals[name] for name in names if name in refusals), "")


@contextlib.contextmanager
def _watching_ladder(result: Compiled) -> Iterator[None]:
    """Notes which of PyTorch's layers a user's backend calls, since only those can take the blame for it."""
    counters = torch._dynamo.utils.counters

    def calls() -> tuple[int, int]:
        return counters["aot_autograd"]["total"], sum(counters["inductor"].values())

    before = calls()
    try:
        yield
    finally:
        after = calls()
        height = 4 if after[1] > before[1] else 3 if after[0] > before[0] else 1
        result.seen_below = LADDER[: max(height, len(result.seen_below))]
