"""Records each step from line to line in the compiler's functions, and the flags that they read.

Unlike a run's coverage it sees every call, every module and which way each condition went, and is several times slower.
"""

from __future__ import annotations

import contextlib
import itertools
import re
import sys
from collections.abc import Iterator
from types import CodeType, FrameType
from typing import Any

from torch._dynamo import symbolic_convert
from torch._dynamo.eval_frame import skip_code
from torch.utils._config_module import ConfigModule

from harness.blame import experiment, source
from harness.blame.experiment import Arc, Function, Trace
from harness.case import CONFIG_MODULES

_COMPILER = re.compile(
    r"torch/(_dynamo/|_functorch/|_subclasses/|_decomp/|_refs/|_prims|_inductor/|_higher_order_ops/|_meta_registrations"
    r"|_guards|_library/|_dispatch/|_?export/|fx/|utils/_sympy/|utils/_python_dispatch|_ops\.py)"
)
_PREFIXES = {module: prefix for prefix, module in CONFIG_MODULES.items()}
_ENDS = {id(None): experiment.RETURNS_NONE, id(True): experiment.RETURNS_TRUE, id(False): experiment.RETURNS_FALSE}


class Tracer:
    def __init__(self, wanted: frozenset[Function] | bool, package: str) -> None:
        """`package` holds the backend."""
        self._wanted, self._package = wanted, package
        self.flags: dict[str, None] = {}
        self._arcs: dict[tuple[str, str, int], dict[Arc, int]] = {}

    @property
    def trace(self) -> Trace:
        return {Function(*key): arcs for key, arcs in self._arcs.items()}

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        if not self._wanted:
            yield
            return
        root = source.root_of("torch")
        own_root = source.root_of(self._package)
        own = (
            ()
            if self._package in ("torch", "harness")
            else tuple(own_root + self._package + end for end in ("/", ".py"))
        )
        wanted, clock, flags, found = self._wanted, itertools.count(), self.flags, self._arcs
        by_code: dict[int, tuple[CodeType, dict[Arc, int] | None]] = {}
        reads_flag = ConfigModule.__getattr__.__code__
        interprets = getattr(getattr(symbolic_convert.InstructionTranslatorBase, "starts_line", None), "__code__", None)

        def register(code: CodeType) -> tuple[CodeType, dict[Arc, int] | None]:
            is_own = code.co_filename.startswith(own)
            key = code.co_filename.removeprefix(own_root if is_own else root), code.co_qualname, code.co_firstlineno
            is_wanted = is_own or _COMPILER.match(key[0]) if wanted is True else key in wanted
            by_code[id(code)] = code, found.setdefault(key, {}) if is_wanted and code.co_name != "<module>" else None
            return by_code[id(code)]

        def on_call(frame: FrameType, event: str, value: Any) -> Any:
            code = frame.f_code
            if code is reads_flag and wanted is True:
                if prefix := _PREFIXES.get(frame.f_locals["self"].__name__):
                    flags[f"{prefix}.{frame.f_locals['name']}"] = None
            elif code is interprets:  # a polyfill never runs: Dynamo steps through it
                translator, line = frame.f_locals["self"], frame.f_locals["lineno"]
                if (inlined := (by_code.get(id(translator.f_code)) or register(translator.f_code))[1]) is not None:
                    inlined.setdefault((translator.lineno, line), next(clock))
            arcs, last = (by_code.get(id(code)) or register(code))[1], 0
            if arcs is None:
                return None

            def on_step(frame: FrameType, event: str, value: Any) -> Any:
                nonlocal last
                if event == "line":
                    arc = last, frame.f_lineno
                    last = arc[1]
                else:
                    arc = last, _ENDS.get(id(value), experiment.RETURNS) if event == "return" else experiment.RAISES
                if arc not in arcs:
                    arcs[arc] = next(clock)
                return frame.f_trace

            return on_step

        # Dynamo would compile these frames like any others.
        for code in (register.__code__, on_call.__code__, *on_call.__code__.co_consts):
            if isinstance(code, CodeType):
                skip_code(code)
        before = sys.gettrace()
        sys.settrace(on_call)
        try:
            yield
        finally:
            sys.settrace(before)
            self._wanted = False  # the oracle may compile again, with other settings
