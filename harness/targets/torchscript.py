"""`torch.jit.script` and `torch.jit.trace`. The private TorchScript names stand here."""

from __future__ import annotations

import contextlib
import copy
import functools
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import torch

from harness.targets.base import CannotTake, Compiled, Target

_FUSER_SWITCHES = (
    ("_jit_can_fuse_on_cpu", "_jit_override_can_fuse_on_cpu", True),
    ("_jit_get_te_must_use_llvm_cpu", "_jit_set_te_must_use_llvm_cpu", False),
)


def why_missing(target: Target, device: str) -> str:
    is_on = getattr(getattr(torch.jit, "_state", None), "_enabled", True)
    return "" if is_on else "the variable PYTORCH_JIT switches TorchScript off"


@contextlib.contextmanager
def script(program: Any, settings: dict[str, Any], target: Target) -> Iterator[Compiled]:
    with _fusing(settings):
        try:
            scripted = torch.jit.script(program)
        except Exception as error:  # the front end reads the program under test
            raise CannotTake(f"does not script: {_first_line(error)}") from None
        holder = functools.partial(_with_state_of, scripted, program)
        yield Compiled(scripted, graphs=1, operators=_count_operators(scripted), holder=holder)


def _with_state_of(scripted: Any, module: Any) -> Any:
    """A twin of the module, with the attributes that its scripted form has now."""
    if not isinstance(module, torch.nn.Module) or isinstance(module, torch.jit.ScriptModule):
        return scripted

    def updated(table: dict[str, Any]) -> dict[str, Any]:
        theirs = (name for name in table if scripted._c.hasattr(name))
        return table | {name: _with_state_of(getattr(scripted, name), table[name]) for name in theirs}

    twin = object.__new__(type(module))
    vars(twin).update(updated(vars(module)))
    vars(twin).update({name: updated(vars(module)[name]) for name in ("_parameters", "_buffers", "_modules")})
    return twin


@contextlib.contextmanager
def trace(program: Any, settings: dict[str, Any], target: Target) -> Iterator[Compiled]:
    result = Compiled(program)
    result.run = _Traces(program, result)
    with _fusing(settings):
        yield result


class _Traces:
    """Traces at the first call, and again for each new kind of arguments: a trace promises no more than that."""

    def __init__(self, program: Any, result: Compiled) -> None:
        self._program = program
        self._result = result
        self._traces: dict[str, Callable[..., Any]] = {}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._program, name)

    def __call__(self, *args: Any) -> Any:
        if not all(isinstance(arg, torch.Tensor) for arg in args):
            raise CannotTake("does not trace: an argument is not a tensor")
        if len({id(arg) for arg in args}) < len(args):
            raise CannotTake("does not trace: the tracer cannot tell one tensor passed twice apart")
        key = repr([(t.shape, t.stride(), t.dtype, t.requires_grad) for t in args] + [torch.is_grad_enabled()])
        if key not in self._traces:
            self._traces[key] = self._trace(args)
            self._result.graphs += 1
            self._result.operators += _count_operators(self._traces[key])
        return self._traces[key](*args)

    def _trace(self, args: tuple[torch.Tensor, ...]) -> Any:
        # Tracing runs the program, so it gets copies, and what else it may change is put back.
        copies = [
            twin.requires_grad_(t.requires_grad) if t.is_leaf else twin.requires_grad_().clone()
            for t, twin in zip(args, copy.deepcopy([t.detach() for t in args]), strict=True)
        ]
        is_module = isinstance(self._program, torch.nn.Module)
        state = [*self._program.parameters(), *self._program.buffers()] if is_module else []
        saved = [t.detach().clone() for t in state]
        with warnings.catch_warnings(record=True) as caught, torch.random.fork_rng(devices=[]):
            warnings.simplefilter("always")
            try:
                traced = torch.jit.trace(self._program, tuple(copies), check_trace=False, strict=False)
            except Exception as error:  # the program under test runs here
                raise CannotTake(f"does not trace: {_first_line(error)}") from None
        for tensor, value in zip(state, saved, strict=True):
            tensor.data.copy_(value)
        for warning in caught:
            if warning.category.__name__ == "TracerWarning" and "registered as constants" not in str(warning.message):
                raise CannotTake(f"does not trace: {_first_line(warning.message)}")
        return traced


def _count_operators(compiled: Any) -> int:
    return str(compiled.inlined_graph).count(" aten::")


def _first_line(error: object) -> str:
    return next(iter(str(error).strip().splitlines()), "")[:160]


@contextlib.contextmanager
def _fusing(settings: dict[str, Any]) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        for getter, setter, value in _FUSER_SWITCHES if settings.get("jit.fuse") else ():
            if hasattr(torch._C, getter) and hasattr(torch._C, setter):
                stack.callback(getattr(torch._C, setter), getattr(torch._C, getter)())
                getattr(torch._C, setter)(value)
        yield
