"""The features of a case, read from its text: its operators, and the circumstances in which they run.

An operator is a bare name (`cumsum`), the same for the method, the function, the symbol and the in-place form.
A circumstance has a prefix (`with:write`, `input:aliased`, `caller:calls-again`, `dtype:half`, `set:dynamic`).
The features of a minimal case are what its bug needs. They are stored in signatures, so their spelling is fixed.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterator

from fuzz.cases import syntax
from fuzz.cases.editor import Editor
from fuzz.reduction import operators
from harness import case

_DTYPES = {
    "half": r"b?float16|half",
    "float64": r"float64|double",
    "integer": r"u?int\d+|long",
    "bool": r"torch\.bool",
    "complex": r"complex\d+|[\d.]+j",
}
_SYNONYMS = {
    "absolute": "abs", "multiply": "mul", "divide": "div", "true_divide": "div", "subtract": "sub", "negative": "neg",
    "clip": "clamp", "concat": "cat", "concatenate": "cat", "swapaxes": "transpose", "swapdims": "transpose",
    "moveaxis": "movedim", "T": "t", "greater": "gt", "less": "lt", "type": "to", "type_as": "to", "float": "to",
    "double": "to", "half": "to", "bfloat16": "to", "long": "to", "int": "to", "bool": "to",
    "set_grad_enabled": "no_grad",
}  # fmt: skip
_ATTRIBUTES = {"T", "mT", "H", "mH", "data", "real", "imag", "grad", "requires_grad"}
_PLUMBING = {"range", "len", "list", "tuple", "zip", "enumerate", "super", "__init__", "size", "dim", "numel", "append"}
_PLUMBING |= {"tensor", "run", "model", "parameters", "Parameter", "register_buffer", "isinstance"}
_ROLES = {
    "with:several-views": "unbind split chunk tensor_split split_with_sizes hsplit vsplit dsplit",
    "with:view": "getitem setitem view view_as reshape flatten unflatten narrow select transpose t mT permute movedim "
    "squeeze unsqueeze expand expand_as diagonal unfold as_strided real imag",
    "with:no-op": "contiguous to",
}
_IN_PLACE_VIEWS = re.compile(r"\.(t|transpose|swapdims|swapaxes|squeeze|unsqueeze|as_strided)_\(")
_ONLY_DATA = re.compile(r"\w+ = torch\.nn\.Parameter\(+torch\.arange|\w+\.register_(fake|autograd)\(")
_COPYING = {"clone", "mul", "add", "sub", "div", "sin", "exp", "to", "contiguous"}
SUBCLASS = re.compile(r"\b(as_subclass|TwoTensor)\(")
SETS_ATTRIBUTE, REBINDS = "caller:sets-attribute", "state:rebound"
_OF_TENSORS = ("data", "grad", "requires_grad")


def features(source: str, generic: Collection[int] = ()) -> frozenset[str]:
    """`generic` holds the lines of stand-ins, whose class matters and whose operator does not."""
    editor = Editor(source)
    settings = case.settings(editor.tree)
    found = {f"set:{key}" for key in settings}
    found |= {f"set:{key}.{name}" for key, names in settings.items() if isinstance(names, dict) for name in names}
    found |= {f"dtype:{name}" for name, pattern in _DTYPES.items() if re.search(rf"\b({pattern})\b", source)}
    if re.search(r"\b(nan|inf)\b", source):
        found.add("input:non-finite")
    if SUBCLASS.search(source):
        found.add("input:subclass")
    own = {case.bound_name(node) for node in editor.tree.body}
    own |= _own_attributes(editor.tree)
    for node in editor.tree.body:
        if node is editor.maker:
            found.update(_input_features(editor))
        elif node is editor.drive:
            found.update(_caller_features(editor))
        elif syntax.is_custom_operator(node):
            found.add("custom_op")  # the compiler never looks inside it
        elif not _ONLY_DATA.match(ast.unparse(node)):
            if isinstance(node, ast.ClassDef) and "Function" in " ".join(map(ast.unparse, node.bases)):
                found.add("Function")
            decorators = map(ast.unparse, getattr(node, "decorator_list", ()))
            found |= {name.rpartition(".")[2] for name in decorators if re.fullmatch(r"torch\.compiler\.\w+", name)}
            for inner in (n for n in ast.walk(node) if isinstance(n, ast.stmt)):
                found |= statement_features(inner, inner.lineno in generic) - own
    return frozenset(found | ({REBINDS} if rebindings(editor) else set()))


def rebindings(editor: Editor) -> list[ast.stmt]:
    """The statements by which the program gives an attribute another value."""
    scopes = [n for n in ast.walk(editor.tree) if isinstance(n, ast.FunctionDef) and n.name == "forward"]
    return [
        node
        for scope in dict.fromkeys(filter(None, [*scopes, editor.program]))
        for node in ast.walk(scope)
        if isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Attribute)
        if target.attr not in _OF_TENSORS and ast.unparse(target.value) != "ctx"
    ]


def _own_attributes(tree: ast.Module) -> set[str]:
    """A call of `self.layer` is none of an operator `layer`."""
    stored = (n for n in ast.walk(tree) if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
    return {node.attr for node in stored if ast.unparse(node.value) == "self"}


def statement_features(node: ast.stmt, generic: bool = False) -> set[str]:
    """Of a compound statement, only its first line counts."""
    if generic and (plain := operators.stand_in(node)):
        through_view = isinstance(syntax.written(node), ast.Subscript)
        return {f"with:{role}" for role in (plain[0].role, "view" * through_view) if role}
    heads = [node] if not hasattr(node, "body") else [getattr(node, p) for p in ("test", "iter") if hasattr(node, p)]
    found = {name for head in [*heads, *getattr(node, "items", ())] for name in operators_in(head)}
    if syntax.written(node) is not None:
        found.add("with:write")
    found |= {role for role, names in _ROLES.items() if found.intersection(names.split())}
    if heads == [node] and _IN_PLACE_VIEWS.search(ast.unparse(node)):
        found = found - {"with:write", "with:view"} | {"with:in-place-view"}
    if isinstance(node, ast.For | ast.While):
        found.add("with:loop")
    return found


def operators_in(node: ast.AST) -> Iterator[str]:
    called = {inner.func for inner in ast.walk(node) if isinstance(inner, ast.Call)}
    for inner in ast.walk(node):
        match inner:
            case ast.Call(func=ast.Attribute(value=owner)) if ast.unparse(owner).endswith("autograd.functional"):
                yield "grad"  # to a compiler, each of these is a few calls of `autograd.grad`
            case ast.Call(func=ast.Attribute(attr="apply")):
                yield "Function"
            case ast.Call(func=ast.Attribute(value=ast.Attribute(attr=name, value=ast.Attribute(value=owner)))) if (
                ast.unparse(owner) == "torch.ops"
            ):
                yield operator_name(name)  # and not the overload's
            case ast.Call() if (name := syntax.callee(inner)) and name not in _PLUMBING:
                if not (isinstance(inner.func, ast.Name) and name in ("float", "int", "bool", "complex")):
                    yield operator_name(name)
            case ast.Attribute(attr=name) if name in _ATTRIBUTES and inner not in called:
                yield _SYNONYMS.get(name, name)
            case ast.Compare(ops=[ast.Is() | ast.IsNot()]):
                pass
            case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.Compare(ops=[op, *_]):
                yield syntax.operator_name(op)
            case ast.UnaryOp(op=op, operand=operand) if not isinstance(operand, ast.Constant):
                yield syntax.operator_name(op)
            case ast.Subscript(ctx=context, value=value) if getattr(value, "attr", "") != "shape":
                yield "setitem" if isinstance(context, ast.Store) else "getitem"


def operator_name(name: str) -> str:
    """As a signature spells it."""
    return _SYNONYMS.get(name.removesuffix("_"), name.removesuffix("_"))


def is_operator(feature: str) -> bool:
    return ":" not in feature


def _input_features(editor: Editor) -> Iterator[str]:
    assert editor.maker
    storage: dict[str, str] = {}
    for node in editor.maker.body:
        if isinstance(node, ast.Assign) and (name := case.bound_name(node)):
            sources = [read for read in syntax.reads(node) if read in storage]
            copies = bool(_COPYING.intersection(operators_in(node)))
            storage[name] = storage[sources[0]] if sources and not copies else name
            if sources:
                yield "input:computed" if copies else "input:view"
    owners = [storage.get(ast.unparse(item), ast.unparse(item)) for item in editor.inputs or ()]
    if len(set(owners)) < len(owners):
        yield "input:aliased"


def _caller_features(editor: Editor) -> Iterator[str]:
    assert editor.drive
    loops = [n for n in ast.walk(editor.drive) if isinstance(n, ast.For | ast.ListComp)]
    repeated = {inner for loop in loops for part in getattr(loop, "body", [loop]) for inner in ast.walk(part)}
    backwards = [
        n for n in ast.walk(editor.drive) if isinstance(n, ast.Call) and syntax.callee(n) in ("backward", "grad")
    ]
    if len(editor.calls) > 1 or repeated.intersection(editor.calls):
        yield "caller:calls-again"
    if "create_graph=True" in ast.unparse(editor.drive):
        yield "caller:create_graph"
    elif len(backwards) > 1 or repeated.intersection(backwards):
        yield "caller:backward-again"
    helpers = [n for n in ast.walk(editor.drive) if isinstance(n, ast.FunctionDef) and n is not editor.drive]
    wrappers = {"run", *(helper.name for helper in helpers if "run" in syntax.reads(helper))}
    for node in ast.walk(editor.drive):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store) and node.attr not in _OF_TENSORS:
            yield SETS_ATTRIBUTE
        elif isinstance(node, ast.stmt) and syntax.written(node) is not None:
            yield "caller:write"
        elif isinstance(node, ast.With):
            yield from (f"caller:{name}" for item in node.items for name in operators_in(item))
        elif isinstance(node, ast.Call) and any(
            wrappers.intersection(syntax.reads(argument))
            for argument in node.args
            if isinstance(argument, ast.Name | ast.Lambda)
        ):
            yield f"caller:{syntax.callee(node)}"
