"""Runs a script in this process, with `torch.compile` and the backward watched."""

from __future__ import annotations

import ast
import contextlib
import functools
import os
import resource
import sys
import traceback
import types
import warnings
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from unittest import mock

import numpy
import torch

from harness import case, failures, supervision
from harness.observe import caller, gpu, modes
from harness.observe.loading import loaded, reseed
from harness.oracles.rounding import Mirrored
from harness.oracles.undefined import Scrambled
from harness.scripts import surroundings
from harness.scripts.graphs import Recorder
from harness.scripts.plan import Call, Plan, Record, Role, Script
from harness.scripts.steps import Enough, Steps
from harness.targets import dynamo, flags, lookup
from harness.targets.base import CannotTake, Compiled

_ROUNDS = 2


def run(plan: Plan) -> Record:
    # A model needs more than a generated program is allowed, and what a script imports or sets stays in its process.
    resource.setrlimit(resource.RLIMIT_DATA, (resource.getrlimit(resource.RLIMIT_DATA)[1],) * 2)
    if plan.script.path:
        supervision.retire()
    supervision.enter("eager")
    target = replace(lookup(plan.target), backend="eager")  # it only counts the graphs of other compiles
    with (
        warnings.catch_warnings(action="ignore"),
        gpu.without_tf32(),
        flags.kept(),
        dynamo.compiled(run, {"fullgraph": True}, target) as compiled,
    ):
        watch = _Watch(plan, compiled)
        record = watch.steps.record
        try:
            with watch.installed():
                _as_main(plan.script) if plan.script.path else _as_case(plan.script, watch.steps)
        except Enough:
            record.was_stopped = True
        except CannotTake as refusal:
            record.doubts.append(str(refusal))
        except case.InvalidCase as error:
            record.invalid = str(error)
        except (Exception, SystemExit) as error:  # the user's script runs here
            if not (isinstance(error, SystemExit) and error.code in (0, None)):
                record.ending = failures.describe(error)
                record.ended_at = surroundings.innermost(reversed(list(traceback.walk_tb(error.__traceback__))))
    record.graphs, record.operators, record.ladder = compiled.graphs, compiled.operators, compiled.seen_below
    record.uncalled = list(watch.uncalled.values())
    record.undefined = tuple(sorted(getattr(watch.mode, "kinds", ())))
    record.captured = watch.recorder.graphs
    return record


def _as_main(script: Script) -> None:
    path = os.path.abspath(script.path)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = path
    if b"\0" in (saved := Path(path).read_bytes()):  # Dynamo reads the file again, as Python would
        raise case.InvalidCase("it is saved as UTF-16 or UTF-32, which Python cannot run. Save it as UTF-8")
    sys.argv[:] = [script.path, *script.arguments]
    sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
    reseed(0)
    numpy.random.seed(0)
    exec(compile(saved, path, "exec", dont_inherit=True), vars(main))


def _as_case(script: Script, steps: Steps) -> None:
    settings = case.settings(case.parse(script.source))
    with loaded(script.source) as module, flags.configured(settings):
        run = torch.compile(module.program, dynamic=settings.get("dynamic"), fullgraph=bool(settings.get("fullgraph")))
        for number in range(min(_ROUNDS, script.calls or _ROUNDS)):
            if callable(drive := getattr(module, "drive", None)):
                out = drive(run, caller.fresh_inputs(module))
                with steps.guarded():
                    steps.returned(out)
                continue
            inputs = caller.fresh_inputs(module, halve=number > 0)
            if (starts := [tensor for _, tensor in caller.roots(run(*inputs), inputs)]) and script.backward:
                torch.autograd.backward(starts, caller.cotangents(starts))


class _Watch:
    def __init__(self, plan: Plan, compiled: Compiled) -> None:
        self.plan, self.stock = plan, torch.compile
        self.stock_engine = torch.autograd._engine_run_backward  # both `backward` and `grad` end in it
        self.steps = Steps(plan, self._around, compiled.refusal)
        self.recorder = Recorder(plan.folder)
        self.uncalled: dict[object, str] = {}
        self.flags = flags.snapshot()
        self.mode: Any = contextlib.nullcontext()
        if plan.role is Role.NUDGED:
            self.mode = Mirrored(plan.trial)
        elif plan.role is Role.SCRAMBLED:
            self.mode = Scrambled(plan.kind, plan.trial)

    @contextlib.contextmanager
    def installed(self) -> Iterator[None]:
        def backward(*args: Any, **kwargs: Any) -> Any:
            is_transformed = torch._C._functorch.maybe_current_level() is not None
            if self.steps.is_busy or is_transformed or not self.steps.record.calls:
                return self.stock_engine(*args, **kwargs)
            with self.steps.guarded():
                return self.steps.backward(lambda: self.stock_engine(*args, **kwargs))

        with (
            mock.patch.object(torch, "compile", self._compile),
            mock.patch.object(torch.autograd, "_engine_run_backward", backward),
        ):
            yield

    @contextlib.contextmanager
    def _around(self) -> Iterator[None]:
        """Dynamo knows torch's own functions by identity, so it must find them in their places."""
        is_compiled = self.plan.role in (Role.TARGET, Role.GRAPHS)
        with (
            mock.patch.object(torch, "compile", self.stock),
            mock.patch.object(torch.autograd, "_engine_run_backward", self.stock_engine),
            contextlib.nullcontext() if is_compiled else modes.uncompiled(),
            self.mode,
        ):
            yield

    def _compile(self, model: Any = None, **options: Any) -> Any:
        if self.steps.is_busy or modes.needs_dynamo(sys._getframe(1)):
            return self.stock(model, **options)
        if model is None:
            return functools.partial(self._compile, **options)
        backend = self.plan.target or surroundings.backend_name(options.get("backend", "inductor"))
        line, name = surroundings.here(), surroundings.name_of(model)
        self.uncalled[key := object()] = f"{name} ({line})"
        compiled: Any = self._compiled(model, options)
        if isinstance(model, type):
            return compiled
        is_module = isinstance(model, torch.nn.Module)
        run = compiled.forward if is_module else compiled

        @functools.wraps(run, updated=() if is_module else functools.WRAPPER_UPDATES)
        def watched(*args: Any, **kwargs: Any) -> Any:
            if torch.compiler.is_compiling() or self.steps.is_busy:
                return run(*args, **kwargs)
            self.uncalled.pop(key, None)
            call = Call(name, backend, line, self._settings(options), surroundings.submodules(model))
            with self.steps.guarded():
                self.recorder.begin(model, len(self.steps.record.steps) in (at for at, _ in self.plan.wanted))
                return self.steps.call(call, model, run, args, kwargs)

        if not is_module:
            return watched
        compiled.forward = watched
        return compiled

    def _compiled(self, model: Any, options: dict[str, Any]) -> Any:
        plan = self.plan
        if plan.role is Role.GRAPHS or plan.target not in ("", "inductor"):
            options = {key: value for key, value in options.items() if key not in ("mode", "options")}
        if plan.role is Role.GRAPHS:
            options = options | {"backend": self.recorder.backend}
        elif plan.target:
            backend = str(lookup(plan.target).backend)
            options = options | {"backend": dynamo.find_backend(backend) if ":" in backend else backend}
        if plan.only and isinstance(model, torch.nn.Module) and plan.only in dict(model.named_modules()):
            with mock.patch.object(torch, "compile", self.stock):
                model.get_submodule(plan.only).compile(**options)
            whole: Any = self.stock(model)
            whole.forward = model.__call__
            return whole
        return self.stock(model, **options)

    def _settings(self, options: dict[str, Any]) -> dict[str, Any]:
        found = {key: value for key, value in flags.snapshot().items() if value != self.flags.get(key, value)}
        found |= {key: options[key] for key in ("dynamic", "fullgraph") if options.get(key) is not None}
        if options.get("backend", "inductor") == "inductor":
            of_mode = torch._inductor.list_mode_options(options["mode"]) if options.get("mode") else {}
            found |= {f"inductor.{key}": value for key, value in (of_mode | (options.get("options") or {})).items()}
        return {key: value for key, value in found.items() if _is_literal(value) and (value or key != "fullgraph")}


def _is_literal(value: Any) -> bool:
    try:
        return bool(ast.literal_eval(repr(value)) == value)
    except (ValueError, SyntaxError):
        return False
