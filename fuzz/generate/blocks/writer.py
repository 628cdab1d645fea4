"""Writes a block into a program: its declarations become inputs and globals, and each statement is run as it goes."""

from __future__ import annotations

import ast
import contextlib
import math
from dataclasses import replace
from typing import Any

import torch

from fuzz.cases import syntax
from fuzz.generate import builder, eager, inputs, literals, memory
from fuzz.generate.blocks.block import Block, Mode, declares
from fuzz.generate.builder import Builder, Facts, Grade
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import Shape, Values, kind, listed
from fuzz.generate.profile import OPERATORS
from harness import case

MAX_ELEMENTS = 1 << 17  # in an input: enough for a reduction to be split among threads


def write(b: Builder, block: Block) -> None:
    outputs = b.sketch.unused
    taken = [name for node in block.body for name in syntax.binds(node) if name in b.namespace]
    b.reserved |= block.names
    renamed = {name: b.name(name) for name in dict.fromkeys(taken)}
    for node in block.body:
        syntax.rename(node, renamed)
    returned = [renamed.get(name, name) for name in block.returned]
    b.limit = MAX_ELEMENTS
    if b.profile.dialect == OPERATORS and any(syntax.TRUSTING.search(_text(node)) for node in block.body):
        b.theme = replace(b.theme, oddity=0)  # eager itself may misread any other layout than the sample's
    for node in block.definitions:
        b.define(_text(node))
    results: list[str] = []
    for node in block.body:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and declares(node.value, ("kept",)):
            b.define(_text(ast.Expr(node.value.args[0])))
            continue
        if isinstance(node, ast.Assign) and declares(node.value):
            _Declarations(b, block, case.bound_name(node)).make(node.value)
            continue
        syntax.rewrite(node, lambda n: ast.Name(_Declarations(b, block).make(n), ast.Load()) if declares(n) else None)
        _state(b, node)
        read = syntax.reads(node)
        bound = [] if isinstance(node, ast.FunctionDef) else syntax.binds(node)
        written = [name for name in results if name in read and syntax.written(node) is not None]
        results = [name for name in results if name not in (*read, *bound)] + written + bound
    outputs = [name for name in dict.fromkeys([*outputs, *returned, *results]) if eager.tensors(b.namespace.get(name))]
    b.limit = builder.MAX_ELEMENTS
    for name in (name for name in outputs if name not in b.sketch.facts):
        if type(b.namespace[name]) is torch.Tensor:
            with contextlib.suppress(Rejected):  # it is returned all the same, but no further statement gets it
                b.admit(name, Grade.ROUNDED)
    b.sketch.unused = outputs
    b.sketch.kept += [name for name in returned if name in outputs and len(returned) > 1]
    b.sketch.delicate = True
    b.sketch.settings |= block.settings
    b.sketch.drive = "\n".join(map(_text, block.drive))


def _text(node: ast.stmt) -> str:
    return syntax.render(ast.Module([node], [])).strip()


def _state(b: Builder, node: ast.stmt) -> None:
    tensors = {name: t for name, t in b.namespace.items() if type(t) is torch.Tensor and not t.is_inference()}
    versions = {name: tensor._version for name, tensor in tensors.items()}
    b.state(_text(node), effect=not isinstance(node, ast.Assign))
    if any(type(value) is torch.Tensor and value.layout is not torch.strided for value in b.namespace.values()):
        raise Rejected("Dynamo takes no sparse tensor")
    changed = [tensor for name, tensor in tensors.items() if tensor._version != versions[name]]
    with eager.running():
        if any(map(memory.overlaps_itself, changed)):
            raise Rejected("a write through a tensor that overlaps itself")
    if changed:
        b.sketch.effects += 1
        b.sketch.entangled = b.sketch.writes_input = True
        b.sketch.facts = {name: Facts(Grade.ROUNDED, readonly=old.readonly) for name, old in b.sketch.facts.items()}


class _Declarations:
    """Each method is one word of the notation, and gives the name of what it has made."""

    def __init__(self, b: Builder, block: Block, name: str = "") -> None:
        self._b, self._block, self._name = b, block, name

    def make(self, node: Any) -> str:
        if node.func.id in ("argument", "kept"):
            arguments: Any = [_text(ast.Expr(node.args[0]))], {}
        else:  # its sizes may be those of what has been computed
            arguments = self._b.evaluate(f"(lambda *a, **k: (a, k)){ast.unparse(node).removeprefix(node.func.id)}")
        return str(getattr(self, node.func.id)(*arguments[0], **arguments[1]))

    def given(
        self,
        *shape: int,
        dtype: str = "",
        values: str = "mixed",
        reshaped: str = "",
        writable: bool = False,
        tracked: bool | None = None,
    ) -> str:
        dtype = dtype or self._block.dtype
        if tracked is None and self._block.mode is not Mode.ANY:
            tracked = self._block.mode is Mode.TRAINING and kind(dtype) in "fhc"
        shape = self._reshaped(shape, reshaped)
        return inputs.fresh(self._b, shape, dtype, Values[values.upper()], tracked, writable, self._name)

    def weight(self, *shape: int, **traits: Any) -> str:
        return (self.parameter if self._block.mode is Mode.FROZEN else self.given)(*shape, **traits)

    def parameter(self, *shape: int, dtype: str = "", values: str = "mixed", reshaped: str = "") -> str:
        b, dtype = self._b, dtype or self._block.dtype
        shape = self._reshaped(shape, reshaped)
        data = literals.tensor(b.choices, shape, dtype, b.profile.device, Values[values.upper()])
        is_fixed = kind(dtype) in "ib" or self._block.mode is Mode.FROZEN
        return self.kept(f"torch.nn.Parameter({data}{', requires_grad=False' * is_fixed})", "w")

    def index(self, *shape: int, below: int) -> str:
        """They differ as far as the bound allows."""
        step = self._b.pick([n for n in (1, 2, 3, 5, 7) if math.gcd(n, below) == 1])
        ramp = f"torch.arange({math.prod(shape)})" + f".reshape(({listed(shape)}))" * (len(shape) != 1)
        return self.argument(f"({ramp} * {step} + 1) % {below}", "index")

    def argument(self, expression: str, stem: str = "given") -> str:
        return inputs.auxiliary(self._b, stem, expression, self._name)

    def kept(self, expression: str, stem: str = "layer") -> str:
        name = self._name or self._b.name(stem)
        self._b.define(f"{name} = {expression}")
        self._b.sketch.effects += 1
        return name

    def _reshaped(self, shape: Shape, how: str) -> Shape:
        if min(shape, default=0) < 0 or math.prod(shape) > MAX_ELEMENTS:
            raise Rejected("no such shape")
        match how:
            case "one" if shape:  # a dimension is broadcast, or no longer is
                at = self._b.choices.below(len(shape))
                return (*shape[:at], 1 if shape[at] > 1 else max(shape), *shape[at + 1 :])
            case "more":
                return (self._b.pick((1, 2, *shape[:1])), *shape)
            case "batched":
                return (2, *shape)
            case "single":
                return (1, *shape[1:])
            case "longer" if shape:
                return (shape[0] + 1, *shape[1:])
            case "swapped":
                return (*shape[:-2], *reversed(shape[-2:]))
            case "fewer":
                return shape[1:]
        return () if how == "none" else shape
