"""Names the constructs of Python that each statement of a case uses, such as `deque.rotate` or `finally`.

A method's name does not tell its type, so the case is run. Signatures store these names, so their spelling is fixed.
Runs in a worker.
"""

from __future__ import annotations

import ast
import builtins
import dataclasses
import enum
import inspect
import types
from collections.abc import Iterator
from typing import Any

import torch

from fuzz.cases import syntax, trial
from fuzz.cases.editor import Editor
from fuzz.cases.languages import JOINS
from harness import case
from harness.observe.contents import has_identity

_SYNTAX = {
    ast.For: "for", ast.While: "while", ast.Break: "break", ast.Continue: "continue", ast.With: "with",
    ast.Raise: "raise", ast.Assert: "assert", ast.Match: "match", ast.Global: "global", ast.Nonlocal: "nonlocal",
    ast.Yield: "yield", ast.YieldFrom: "yield from", ast.Starred: "*", ast.NamedExpr: ":=", ast.Delete: "del",
    ast.ListComp: "comprehension", ast.SetComp: "comprehension", ast.DictComp: "comprehension",
    ast.GeneratorExp: "generator expression", ast.ExceptHandler: "except", ast.Import: "import",
    ast.ImportFrom: "import", ast.FormattedValue: "f-string", ast.Slice: "slicing",
}  # fmt: skip
_METHODS = {
    "Mult": "mul", "Div": "truediv", "MatMult": "matmul", "BitAnd": "and", "BitOr": "or", "BitXor": "xor",
    "USub": "neg", "UAdd": "pos", "Not": "bool", "NotEq": "ne", "LtE": "le", "GtE": "ge", "In": "contains",
    "NotIn": "contains", "Load": "getitem", "Store": "setitem", "Del": "delitem",
}  # fmt: skip
_UNTOLD = {"Tensor", "int", "str", "bool", "NoneType", "tuple", "list", "function", "builtin", "class", "module"}
_UNTOLD |= {"method", "object", "super", "slice", "torch.Size", "range"}
_HOLDERS = {"SimpleNamespace", "dataclass"}  # their attributes are kept, and guarded, like any object's
_EVERYDAY = {"add", "sub", "mul", "sum", "tensor", "ones", "zeros", "full", "arange", "shape", "nn", "_dynamo"}


def by_line(source: str) -> dict[int, set[str]]:
    """A compound statement has those of its first line. The caller's begin with `caller`."""
    run = trial.run(source)
    reader, found = _Reader(run.values), dict[int, set[str]]()
    editor = Editor(source)
    shared = {name for call in editor.calls for name in syntax.reads(call)}
    shared |= syntax.declared_global(run.tree)
    for top in run.tree.body:
        role = case.bound_name(top)
        if role == "SETTINGS" or isinstance(top, ast.Import | ast.ImportFrom):
            continue
        for statement in (node for node in ast.walk(top) if isinstance(node, ast.stmt)):
            if role == "drive":
                names = {f"caller {name}" for name in reader.changes(statement, shared)}
            else:
                names = {name for node in syntax.own_nodes(statement) for name in reader.constructs(node)}
            found.setdefault(statement.lineno, set()).update(names)
    if editor.drive and any(_joins(run.calls[0], later) for later in run.calls[1:]):
        found[editor.drive.lineno].add(JOINS)
    return found


def _joins(first: dict[ast.AST, Any], later: dict[ast.AST, Any]) -> bool:
    nodes = [node for node in first.keys() & later.keys() if has_identity(first[node]) and has_identity(later[node])]
    return len({(id(first[node]), id(later[node])) for node in nodes}) > len({id(later[node]) for node in nodes})


def label(value: Any) -> str:
    """The type, by the nearest name that is not the case's own."""
    cls = type(value)
    for kind, name in ((torch.Tensor, "Tensor"), (torch.nn.Module, "Module"), (enum.Enum, "Enum"), (type, "class")):
        if issubclass(cls, kind):
            return name
    if issubclass(cls, BaseException):
        return "exception"
    if dataclasses.is_dataclass(cls):
        return "dataclass"
    if issubclass(cls, tuple) and hasattr(cls, "_fields"):
        return "namedtuple"
    base = next(base for base in cls.__mro__ if base.__module__ != trial.NAME)
    return "torch." * str(base.__module__).startswith("torch") + base.__name__.removesuffix("_function_or_method")


@dataclasses.dataclass
class _Reader:
    values: dict[ast.AST, Any]

    def constructs(self, node: ast.AST) -> Iterator[str]:
        if type(node) in _SYNTAX:
            yield _SYNTAX[type(node)]
        if node in self.values and not isinstance(node, ast.Constant):
            yield from self._type(self.values[node])
        yield from self._operation(node)
        match node:
            case ast.Try(finalbody=[_, *_]):
                yield "finally"
            case ast.FunctionDef(name=name, decorator_list=decorators):
                yield from [name] * (name.startswith("__") and name != "__init__")
                yield from ["inner class"] * any(isinstance(inner, ast.ClassDef) for inner in node.body)
                yield from (getattr(each, "attr", None) or getattr(each, "id", "decorator") for each in decorators)
            case ast.Assign(targets=[ast.Name(id=name)]) if name.startswith("__"):
                yield name
            case ast.Assign(targets=[ast.Tuple()], value=value) if ast.unparse(value) != "inputs":
                yield "unpacking"
            case ast.arguments():
                yield from ["defaults"] * bool(node.defaults or any(node.kw_defaults))
                yield from ["*args"] * bool(node.vararg) + ["**kwargs"] * bool(node.kwarg)
            case ast.keyword(arg=None) | ast.Dict(keys=[None, *_] | [*_, None]):
                yield "**"
            case ast.FormattedValue(format_spec=ast.expr()):
                yield "format spec"

    def changes(self, statement: ast.stmt, shared: set[str]) -> Iterator[str]:
        """What the caller changes matters, and not by which method. The program sees the `shared` names."""
        for node in syntax.own_nodes(statement):
            given = [self.values.get(each) for each in node.args] if isinstance(node, ast.Call) else []
            objects = [id(value) for value in given if has_identity(value) and label(value) != "Tensor"]
            yield from ["passes one object twice"] * (len(set(objects)) < len(objects))
        match statement:
            case ast.Assign(targets=[ast.Attribute(attr=name)]) if name.startswith("__"):
                yield name
            case ast.Assign(targets=[ast.Name(id=name) as target]):
                yield from self._replaced(target, statement) if name in shared else ()
            case ast.Assign(targets=[target]) | ast.AugAssign(target=target) | ast.Delete(targets=[target]):
                if isinstance(target, ast.Attribute | ast.Subscript):
                    yield f"changes {_changed(self.values.get(target.value))}"
                    yield from self._replaced(target, statement)
            case ast.Expr(value=ast.Call() as call) | ast.With(items=[ast.withitem(ast.Call() as call), *_]):
                owner = label(self.values.get(getattr(call.func, "value", call)))
                if "run" in syntax.reads(call):
                    return
                if owner in ("Module", "module", "Tensor"):
                    yield f"{'torch' if owner == 'module' else owner}.{syntax.callee(call)}"
                else:
                    yield f"changes {owner if isinstance(call.func, ast.Attribute) else 'state'}"

    def _replaced(self, target: ast.expr, statement: ast.stmt) -> Iterator[str]:
        if self.values.get(target, trial.ABSENT) is not trial.ABSENT and isinstance(statement, ast.Assign):
            old, new = self.values[target], self.values.get(statement.value)
            yield f"{'changes' if type(old) is type(new) else 'retypes'} {_changed(old)}"

    def _type(self, value: Any) -> Iterator[str]:
        name = label(value)
        if name not in _UNTOLD:
            yield f"type {name}"
        is_own = type(value).__module__ == trial.NAME
        if is_own and name not in ("object", "dataclass", "namedtuple", "Enum", "Module", "exception"):
            yield f"type subclass of {name}"

    def _operation(self, node: ast.AST) -> Iterator[str]:
        match node:
            case ast.Attribute(value=owner, attr=name) if owner in self.values:
                yield from self._attribute(self.values[owner], name, node)
            case ast.Name(id="vars"):
                yield "__dict__"
            case ast.Name(id=name) if self.values.get(node, node) is getattr(builtins, name, self):
                yield from [name] * (label(self.values[node]) != "class" or not name[0].isupper())
            case ast.Compare(ops=[ast.Is() | ast.IsNot(), *_]):
                yield "is"
            case ast.Compare(ops=[ast.In() | ast.NotIn() as op], comparators=[owner]):
                yield from self._special(owner, op)
            case ast.BinOp(left=owner, op=op) | ast.Compare(left=owner, ops=[op, *_]) | ast.Subscript(owner, ctx=op):
                yield from self._special(owner, op)
            case ast.UnaryOp(op=op, operand=owner) if not isinstance(owner, ast.Constant):
                yield from self._special(owner, op)
            case ast.AugAssign(target=ast.Name(id=name), op=op):
                same = (other for other in self.values if isinstance(other, ast.Name) and other.id == name)
                yield from self._special(next(same, node.value), op, "i")
            case ast.AugAssign(value=owner, op=op):
                yield from self._special(owner, op, "i")

    def _attribute(self, owner: Any, name: str, node: ast.Attribute) -> Iterator[str]:
        kind = label(owner)
        if kind == "class" and name == "__name__":
            return
        if kind == "module":
            if name not in _EVERYDAY and label(self.values.get(node)) != "module":
                yield f"{owner.__name__.partition('.')[0]}.{name}"
        elif not isinstance(node.ctx, ast.Load):
            yield f"{kind}.__{'set' if isinstance(node.ctx, ast.Store) else 'del'}attr__"
        elif name == "__dict__":
            yield name
        elif kind == "class" and owner.__module__ != trial.NAME:
            yield f"{owner.__name__}.{name}"
        elif name.startswith("_") or (_is_from_library(owner, name) and name not in _EVERYDAY):
            yield f"{kind}.{name}"

    def _special(self, owner: ast.expr, operator: ast.AST, prefix: str = "") -> Iterator[str]:
        name = type(operator).__name__
        if owner in self.values and (kind := label(self.values[owner])) != "Tensor":
            yield f"{kind}.__{prefix}{_METHODS.get(name, name.lower())}__"


def _changed(value: Any) -> str:
    return "object" if label(value) in _HOLDERS else label(value)


def _is_from_library(owner: Any, name: str) -> bool:
    found = inspect.getattr_static(type(owner), name, None)
    is_field = isinstance(found, types.MemberDescriptorType) and type(owner).__module__ == trial.NAME
    definer = next((base for base in type(owner).__mro__ if name in vars(base)), None)
    return definer is not None and definer.__module__ != trial.NAME and not is_field
