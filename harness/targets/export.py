"""`torch.export`. A program is exported at its first call, whose arguments are the example.

A repro script holds the bodies of `wrap`, `trace`, `transform` and `unlift` in turn, with each test of `on` settled.
So they use only torch, and hand each other their results by name. `on` holds the settings that are true, and:
"function", if the program is no module; "layers", if the case has modules; "inference", if no gradient is promised.
"""

from __future__ import annotations

import contextlib
import io
import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

import torch
from torch._subclasses.fake_tensor import is_fake

from harness.failures import chain
from harness.rules import FAKE_CONSTANT
from harness.targets import flags
from harness.targets.base import CannotTake, Compiled, Target

Arguments = tuple[Any, ...]
Keywords = dict[str, Any]
Finish = Callable[[Any, torch.nn.Module, Collection[str]], Callable[..., Any]]

_ON_DATA = "needs a value that only the data can give"
# What export says that it does not take, by the class of the error or the words in it.
_REFUSALS = {
    r"^(GuardOnDataDependentSymNode|DataDependentOutputException|DynamicOutputShapeException)": _ON_DATA,
    r"^(UserError|ConstraintViolationError|Unsupported|UncapturedHigherOrderOpError):": "does not export",
    r"^Unsupported\w+Exception|which is not a known type|Pls register it as buffer": "does not export",
    r"not allowed in the functionalization pass|currently banned in the aot_export": "does not export",
    r"is currently not supported|is not implemented yet|\bNYI\b|does not support tracing": "does not export",
    r"might be (aliasing|modifying) the input": "breaks a rule of `cond` or a loop",
    r"strides of the two branches|When merging two branches": "breaks a rule of `cond` or a loop",
}
_ASSUMED = re.compile(r"Runtime assertion failed for expression .*\bu\d")  # of a size that depends on data
_GUARDS = re.compile(r"Guard failed|Expected input|Runtime assertion failed|input_handles\[")


def wrap(program: Any, on: Collection[str]) -> torch.nn.Module:
    if "function" in on:

        class Model(torch.nn.Module):
            def forward(self, *args: Any, **kwargs: Any) -> Any:
                return program(*args, **kwargs)

        model = Model()
        if "layers" in on:
            for name, value in program.__globals__.items():
                if isinstance(value, torch.nn.Module):
                    model.add_module(f"global_{name}", value)
    else:
        model = program
    return model


def trace(model: torch.nn.Module, args: Arguments, kwargs: Keywords, on: Collection[str]) -> Any:
    if "dynamic" in on or "export.batch" in on:
        tensors = [t for t in torch.utils._pytree.tree_leaves((args, kwargs)) if torch.is_tensor(t) and t.dim()]
        shapes: Any = torch.export.ShapesCollection()
        if "export.batch" in on:
            batch = torch.export.Dim("batch", min=2, max=1024)
            for t in tensors:
                shapes[t] = {0: batch} if 1 < len(t) == len(tensors[0]) else {}
        else:
            for t in tensors:
                shapes[t] = [torch.export.Dim.AUTO] * t.dim()
    ep = torch.export.export(
        model,
        args,
        kwargs,
        dynamic_shapes=shapes if "dynamic" in on or "export.batch" in on else None,
        strict="export.strict" in on,
        preserve_module_call_signature=tuple(dict(model.named_children())) if "export.signatures" in on else (),
    )
    return ep


def transform(ep: Any, on: Collection[str]) -> Any:
    if "export.functional" in on:
        ep = ep.run_decompositions({})
    if "export.decompose" in on:
        ep = ep.run_decompositions()
    if "export.reload" in on:
        file = io.BytesIO()
        torch.export.save(ep, file)
        ep = torch.export.load(io.BytesIO(file.getvalue()))
    return ep


def unlift(ep: Any, model: torch.nn.Module, on: Collection[str]) -> Callable[..., Any]:
    """A module that was loaded or unflattened has copies of the state. They are shared, so that it can be read."""
    module: Any = torch.export.unflatten(ep) if "export.unflatten" in on else ep.module()
    if "layers" in on and ("export.reload" in on or "export.unflatten" in on):
        own = dict([*model.named_parameters(), *model.named_buffers()])
        copies = [*module.named_parameters(remove_duplicate=False), *module.named_buffers(remove_duplicate=False)]
        originals = {t: own[name] for name, t in copies if name in own}
        for t, original in originals.items():
            original.data, original.requires_grad = t.data, t.requires_grad
        for part in module.modules():
            part._parameters.update({name: originals.get(t, t) for name, t in part._parameters.items()})
    if "inference" in on:
        module = torch.no_grad()(module)
    return module  # type: ignore[no-any-return]


def as_module(program: Any) -> torch.nn.Module:
    if isinstance(program, torch.nn.Module):
        return program
    return wrap(program, ("function", "layers") if hasattr(program, "__globals__") else ("function",))


@contextlib.contextmanager
def exported(program: Any, settings: dict[str, Any], target: Target, finish: Finish = unlift) -> Iterator[Compiled]:
    result = Compiled(program)
    result.run = _Exported(program, {"layers", *target.switches(settings)}, finish, result)
    torch._dynamo.reset()
    with flags.configured({"inductor.fallback_random": True, **settings}):
        yield result


class _Exported:
    def __init__(self, program: Any, on: Collection[str], finish: Finish, result: Compiled) -> None:
        vars(self).update(_program=program, _on=on, _finish=finish, _result=result, _module=None)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._program, name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self._program, name, value)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        sizes = _sizes(args, kwargs, "export.batch" in self._on)
        if self._module is None:
            vars(self).update(_example=sizes, _module=self._build(args, kwargs))
        try:
            if sizes != self._example and self._guards:
                self._guards(*torch.utils._pytree.tree_leaves((args, kwargs)))
            return self._module(*args, **kwargs)
        except Exception as error:  # the program under test runs here
            if _ASSUMED.search(str(error)):
                raise CannotTake(f"{_ON_DATA}: {_first_line(error)}") from None
            if sizes != self._example and _GUARDS.search(str(error)):
                raise CannotTake(f"called outside the exported range: {_first_line(error)}") from None
            raise

    def _build(self, args: Arguments, kwargs: Keywords) -> Any:
        model = as_module(self._program)
        try:
            ep = trace(model, args, kwargs, self._on)
            if any(is_fake(t) for t in ep.constants.values() if torch.is_tensor(t)):
                self._result.facts = (FAKE_CONSTANT,)
            ep = transform(ep, self._on)
            module = self._finish(ep, model, self._on)
        except Exception as error:  # the program under test is traced here
            for text in (f"{type(each).__name__}: {each}" for each in chain(error)):
                if reason := next((why for words, why in _REFUSALS.items() if re.search(words, text)), ""):
                    raise CannotTake(f"{reason}: {_first_line(text)}") from None
            raise
        # Only `module()` checks the conditions that tracing has put on automatic dimensions, or on marked ones.
        has_automatic = "dynamic" in self._on or _has_free_size(ep, "export.batch" in self._on)
        is_unguarded = has_automatic and (self._finish is not unlift or "export.unflatten" in self._on)
        vars(self)["_guards"] = getattr(ep.module(), "_guards_fn", None) if is_unguarded else None
        self._result.graphs += 1
        self._result.operators += sum(node.op == "call_function" for node in ep.graph.nodes)
        self._result.listing = lambda: str(ep.graph_module.print_readable(print_output=False))
        return module


def _has_free_size(ep: Any, has_batch: bool) -> bool:
    given = (node.meta.get("val") for node in ep.graph.find_nodes(op="placeholder"))
    tensors = (t for t in given if torch.is_tensor(t) and not t.is_nested)
    return any(isinstance(size, torch.SymInt) for t in tensors for size in t.shape[has_batch:])


def _sizes(args: Arguments, kwargs: Keywords, has_batch: bool) -> list[object]:
    """What export's own guards look at, but for the batch, which they have to take within its declared range."""
    leaves = torch.utils._pytree.tree_leaves((args, kwargs))
    batch = next((len(t) for t in leaves if torch.is_tensor(t) and t.dim()), 0) * has_batch
    return [
        [-1 if k == 0 and 2 <= n == batch <= 1024 else n for k, n in enumerate(leaf.shape)]
        if torch.is_tensor(leaf) and not leaf.is_nested
        else repr(leaf)
        for leaf in leaves
    ]


def _first_line(error: object) -> str:
    return next(iter(str(error).strip().splitlines()), "")[:160]
