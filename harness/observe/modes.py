"""The modes of torch that a call can leave changed. They are facts of a side, and must not reach the other side."""

from __future__ import annotations

import contextlib
import functools
import gc
import sys
import types
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import torch
from torch.autograd import forward_ad

from harness import supervision

GRAD_MODE = "is_grad_enabled()"
_NEED_DYNAMO = ("torch._higher_order_ops", "torch.nn.attention")
_AUTOCAST_DEPTH = "autocast_increment_nesting() * 0 + torch.autocast_decrement_nesting()"


def _unwinding(expression: str, leave: Callable[[], object]) -> dict[str, Callable[[Any], None]]:
    def unwind(depth: int) -> None:
        for _ in range(_reader(expression)() - depth):
            leave()

    return {expression: unwind}


def _leave_autocast() -> None:
    torch.autocast_decrement_nesting()
    torch.clear_autocast_cache()


# Each is an expression that follows `torch.`, in a repro script too, with the function that puts it back.
_MODES: dict[str, Callable[[Any], object]] = {
    GRAD_MODE: torch.set_grad_enabled,
    "is_inference_mode_enabled()": lambda _: None,  # only the end of `kept` can
    "is_autocast_enabled('cpu')": functools.partial(torch.set_autocast_enabled, "cpu"),
    "is_autocast_enabled('cuda')": functools.partial(torch.set_autocast_enabled, "cuda"),
    "get_autocast_dtype('cpu')": functools.partial(torch.set_autocast_dtype, "cpu"),
    "get_autocast_dtype('cuda')": functools.partial(torch.set_autocast_dtype, "cuda"),
    "is_autocast_cache_enabled()": torch.set_autocast_cache_enabled,
    **_unwinding(_AUTOCAST_DEPTH, _leave_autocast),
    "get_default_dtype()": torch.set_default_dtype,
    "get_deterministic_debug_mode()": torch.set_deterministic_debug_mode,
    "get_float32_matmul_precision()": torch.set_float32_matmul_precision,
    "get_num_threads()": torch.set_num_threads,
    "is_anomaly_enabled()": torch.set_anomaly_enabled,
    "_C._is_fwd_grad_enabled()": lambda on: torch._C._set_fwd_grad_enabled(on),
    **_unwinding("autograd.forward_ad._current_level", forward_ad.exit_dual_level),
    **_unwinding(
        "_C._functorch.get_dynamic_layer_stack_depth()", lambda: torch._C._functorch.pop_dynamic_layer_stack()
    ),
    **_unwinding("_C._len_torch_function_stack()", lambda: torch._C._pop_torch_function_stack()),
    **_unwinding("_C._len_torch_dispatch_stack()", lambda: torch._C._pop_torch_dispatch_stack(None)),
}


@functools.cache
def _reader(expression: str) -> Callable[[], Any]:
    reader: Callable[[], Any] = eval(f"lambda: torch.{expression}", {"torch": torch})
    return reader


def read() -> dict[str, Any]:
    """A mode that this torch cannot tell is left out."""
    found = {}
    for expression in _MODES:
        with contextlib.suppress(AttributeError, RuntimeError):
            found[expression] = _reader(expression)()
    return found


def restore(before: dict[str, Any]) -> None:
    for expression, value in read().items():
        if value != before.get(expression, value):
            with contextlib.suppress(AttributeError, RuntimeError):  # the worker then finds its process dirty
                _MODES[expression](before[expression])


def needs_dynamo(caller: types.FrameType) -> bool:
    """Whether this caller of `torch.compile` is one of torch's own operators."""
    return bool(caller.f_globals.get("__name__", "").startswith(_NEED_DYNAMO))


@contextlib.contextmanager
def uncompiled() -> Iterator[None]:
    """Runs in eager what the case has compiled by itself. Operators such as `cond` need Dynamo even there."""
    stock = torch.compile

    def compile_(*args: Any, **kwargs: Any) -> Any:
        is_operator = needs_dynamo(sys._getframe(1))
        compiled = stock(*args, **kwargs)
        return torch.compiler.set_stance("default")(compiled) if is_operator else compiled

    with torch.compiler.set_stance("force_eager"), mock.patch.object(torch, "compile", compile_):
        yield


@contextlib.contextmanager
def kept() -> Iterator[None]:
    """Puts back the modes, the compiler's stance and, through the guard of inference mode, the dispatch keys."""
    before = read()
    with torch.inference_mode(torch.is_inference_mode_enabled()), torch.compiler.set_stance("default"):
        restore(before)  # the guard sets grad mode as it enters
        try:
            yield
        finally:
            if read() != before:
                gc.collect()  # a guard that was never left changes the modes once more when it is freed
                supervision.retire()
                restore(before)
