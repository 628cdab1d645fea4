"""Reads a case file that is to be mutated, and works out how much may safely be changed in it.

Nothing is known about why a given case is well defined. So it counts as `tolerant` only if every operation in it is
one that the grammar allows on any values. Otherwise only what cannot disturb its statements may be added.
"""

from __future__ import annotations

import ast
import functools
import re

import torch

from fuzz.cases import syntax
from fuzz.cases.editor import Editor
from fuzz.generate import catalogue, eager, inputs, memory
from fuzz.generate.builder import MAX_ELEMENTS, Builder, Facts, Grade
from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import kind
from fuzz.generate.operands import Need
from fuzz.generate.profile import Profile
from fuzz.generate.rules import Operator
from harness.case import InvalidCase

_TOLERANT_FAMILIES = tuple("arithmetic pointwise activation reduction matmul movement view noop creation".split())
_HARMLESS = "grad backward no_grad enable_grad graph_break requires_grad copy fill zero size numel range list append"
_JUMPS = (ast.Compare, ast.FloorDiv, ast.Mod, ast.LShift, ast.RShift)


class Parent(Editor):
    def __init__(self, source: str) -> None:
        try:
            super().__init__(source)
        except InvalidCase as error:
            raise Rejected("not Python") from error
        if self.program is None:
            raise Rejected("the program is not written in this file")
        self.function = self.program

    @property
    def statements(self) -> list[ast.stmt]:
        """The body without its final `return`."""
        body = self.function.body
        return body[:-1] if isinstance(body[-1], ast.Return) else body[:]

    @property
    def returned(self) -> list[ast.expr]:
        match self.function.body[-1]:
            case ast.Return(value=ast.Tuple(elts=items)):
                return list(items)
            case ast.Return(value=ast.expr() as value):
                return [value]
        return []

    @property
    def parameters(self) -> list[str]:
        names = [argument.arg for argument in (*self.function.args.posonlyargs, *self.function.args.args)]
        return names[self.function.name == "forward" :]

    @property
    def writes(self) -> bool:
        """Whether anything in the file, outside `make_inputs` and `drive`, looks like a write."""
        code = [node for node in self.tree.body if getattr(node, "name", "") not in ("make_inputs", "drive")]
        return any(_writes(node) for top in code for node in ast.walk(top))

    def allow_breaks(self) -> None:
        """New statements may break the graph."""
        for node in self.tree.body:
            match node:
                case ast.Assign(targets=[ast.Name(id="SETTINGS")], value=ast.Dict(keys=keys, values=values)):
                    for at, key in enumerate(keys):
                        if isinstance(key, ast.Constant) and key.value == "fullgraph":
                            values[at] = ast.Constant(False)

    def resume(self, choices: Choices, profile: Profile, position: int) -> tuple[Builder, tuple[object, ...]]:
        """A builder that has run the statements before `position`, and a second set of inputs, untouched."""
        source = ast.unparse(self.tree)
        b = Builder(choices, profile, inputs.choose_theme(choices, profile))
        b.sealed = True
        b.reserved = set(re.findall(r"\w+", source))
        b.define(source)
        with eager.running():
            untouched = tuple(b.namespace["make_inputs"]())
        names = self.parameters[: len(untouched)]

        b.prepare(f"[{', '.join(names)}] = make_inputs()[:{len(names)}]")
        if self.function.name == "forward":
            b.prepare(f"{self.function.args.args[0].arg} = program")
        b.sketch.parameters = names
        for statement in self.statements[:position]:
            if any(isinstance(node, ast.Return) for node in ast.walk(statement)):
                raise Rejected("the program may return early")
            b.state(ast.unparse(statement))
        bound = [node.id for top in self.statements[:position] for node in ast.walk(top) if isinstance(node, ast.Name)]
        self._adopt(b, list(dict.fromkeys([*names, *bound])))
        held = eager.tensors([untouched, [b[name] for name in b.sketch.facts]])  # integers may be indices or divisors
        b.sketch.delicate = not is_tolerant(self.function) or any(kind(tensor.dtype) in "ib" for tensor in held)
        b.sketch.effects = b.sketch.writes_input = self.writes
        b.sketch.entangled = self.writes and not all(map(_writes_only_constants, self.statements))
        return b, untouched

    def _adopt(self, b: Builder, names: list[str]) -> None:
        held = {name: b[name] for name in names if isinstance(b.namespace.get(name), torch.Tensor)}
        with eager.running():  # sparse and nested tensors have no strides to ask about
            overlapping = [tensor for tensor in held.values() if memory.overlaps_itself(tensor)]
            special = not all(map(eager.finite, held.values()))
            for name, tensor in held.items():
                if tensor.numel() <= MAX_ELEMENTS and tensor.dim() <= 5:
                    given = name in b.sketch.parameters and not self.writes and name not in syntax.binds(self.function)
                    readonly = kind(tensor.dtype) in "ib" or any(memory.shared(tensor, other) for other in overlapping)
                    b.sketch.facts[name] = Facts(Grade.GIVEN if given else Grade.ROUNDED, special, readonly=readonly)


def is_tolerant(code: ast.AST) -> bool:
    """Whether this code is well defined whatever finite floats it meets."""
    for node in ast.walk(code):
        match node:
            case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name), keywords=keywords):
                if name.removesuffix("_") not in _tolerant_names() or any(k.arg == "rounding_mode" for k in keywords):
                    return False
            case ast.Call() | ast.Attribute(attr="data"):
                return False
            case ast.BinOp(op=ast.Div() | ast.Pow(), right=right) if not isinstance(right, ast.Constant):
                return False
        if isinstance(node, _JUMPS):
            return False
    return True


def _writes(node: ast.AST) -> bool:
    match node:
        case ast.AugAssign() | ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
            return True
        case ast.keyword(arg="out" | "inplace" | "training"):
            return True
        case ast.Attribute(attr=name):
            return name.endswith("_") and not name.endswith("__")
    return False


def _writes_only_constants(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name()), args=values, keywords=[])):
            return not any(isinstance(node, ast.Name) for value in values for node in ast.walk(value))
    return is_tolerant(statement) and not any(map(_writes, ast.walk(statement)))


@functools.cache
def _tolerant_names() -> frozenset[str]:
    operators = [
        rule for family in _TOLERANT_FAMILIES for rule in catalogue.RULES[family] if isinstance(rule, Operator)
    ]
    # These three have a second operand that must be positive, which their need does not show.
    names = {operator.name for operator in operators if operator.need is Need.NOTHING} - {"div", "addcdiv", "xlogy"}
    return frozenset(names | set(_HARMLESS.split()))
