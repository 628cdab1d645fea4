"""Jobs that look at an eager run of a case. They run in a worker."""

from __future__ import annotations

import contextlib
import sys
import types
import warnings
from dataclasses import replace
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from fuzz.cases.tensors import MAX_VALUES, Spec, Values
from harness.case import InvalidCase
from harness.observe import caller, gpu, modes
from harness.observe.loading import FILE_PREFIX, loaded
from harness.observe.state import State
from harness.targets import flags
from harness.targets.base import CannotTake


def values(source: str) -> Values:
    """What each local variable first held, by function and name: a tensor's `Spec`, or a number."""
    seen: Values = {}

    def trace(frame: types.FrameType, event: str, argument: Any) -> Any:
        if not frame.f_code.co_filename.startswith(FILE_PREFIX):
            return None
        for name, value in frame.f_locals.items():
            if (key := (frame.f_code.co_name, name)) not in seen:
                with contextlib.suppress(RuntimeError):  # under a transform, a tensor has no values to read
                    if isinstance(value, torch.Tensor):
                        seen[key] = _spec(value)
                    elif type(value) in (bool, int, float):  # a subclass is no literal, and may be the case's own
                        seen[key] = value
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        _run_once(source)
    finally:
        sys.settrace(before)
    return seen


def kernels(source: str) -> dict[int, set[str]]:
    """The ATen operators that each line of the case dispatches."""
    by_line: dict[int, set[str]] = {}

    class Recorder(TorchDispatchMode):
        def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
            frame: Any = sys._getframe()
            while frame and not frame.f_code.co_filename.startswith(FILE_PREFIX):
                frame = frame.f_back
            if frame:
                by_line.setdefault(frame.f_lineno, set()).add(func.overloadpacket.__name__.strip("_"))
            return func(*args, **(kwargs or {}))

    with Recorder():
        _run_once(source)
    return by_line


def weight(source: str) -> tuple[int, int]:
    """How many elements the case's parameters have, and how many modules it holds."""
    with (
        contextlib.suppress(InvalidCase, CannotTake),
        warnings.catch_warnings(action="ignore"),
        flags.kept(),
        loaded(source) as module,
    ):
        held = {id(part.value): part.value for part in State(module).parts()}.values()
        elements = sum(each.numel() for each in held if isinstance(each, torch.nn.Parameter))
        return elements, sum(isinstance(each, torch.nn.Module) for each in held)
    return 0, 0


def _run_once(source: str) -> None:
    with (
        contextlib.suppress(InvalidCase),
        warnings.catch_warnings(action="ignore"),
        flags.kept(),
        loaded(source) as module,
        modes.uncompiled(),
    ):
        inputs = caller.fresh_inputs(module)
        # The program under test runs here. What came before an error still counts.
        with contextlib.suppress(Exception), gpu.synchronised():
            module.drive(module.program, inputs) if hasattr(module, "drive") else module.program(*inputs)


def _spec(tensor: torch.Tensor) -> Spec:
    head = tuple(tensor.detach().resolve_conj().flatten()[:MAX_VALUES].tolist())
    spec = Spec(tuple(tensor.shape), str(tensor.dtype).removeprefix("torch."), tensor.requires_grad)
    return replace(spec, values=head) if tensor.numel() <= MAX_VALUES else replace(spec, head=head)
