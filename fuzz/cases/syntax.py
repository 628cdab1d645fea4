"""Small questions and edits on a case's syntax tree, shared by reduction, triage and the repro writer."""

from __future__ import annotations

import ast
import copy
import re
from collections.abc import Callable, Iterator
from typing import TypeVar, cast

from harness.case import bound_name

# These take their operands on trust: a private or backward operator, one from outside ATen, a jagged tensor, and the
# kernels behind the norms, whose public forms do the checking.
TRUSTING = re.compile(
    r"torch\.ops\.(?!aten\.[a-z](?!\w*_backward))|torch\._(?!foreach|check|assert)\w+\(|_from_jagged\("
    r"|\.native_\w+_norm\b"
)
Node = TypeVar("Node", bound=ast.AST)
_OPERATOR_NAMES = {
    "Mult": "mul", "MatMult": "matmul", "FloorDiv": "floor_divide", "Mod": "remainder", "USub": "neg",
    "BitAnd": "bitwise_and", "BitOr": "bitwise_or", "BitXor": "bitwise_xor", "Invert": "bitwise_not",
    "LShift": "bitwise_left_shift", "RShift": "bitwise_right_shift", "NotEq": "ne", "LtE": "le", "GtE": "ge",
}  # fmt: skip


def expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def statement(text: str) -> ast.stmt:
    return ast.parse(text).body[0]


def reads(node: ast.AST) -> list[str]:
    """The names that it loads, in the order of the text, each once."""
    found: dict[str, None] = {}

    def visit(inner: ast.AST) -> None:
        if isinstance(inner, ast.Name) and isinstance(inner.ctx, ast.Load):
            found[inner.id] = None
        elif isinstance(inner, ast.AugAssign) and isinstance(inner.target, ast.Name):
            found[inner.target.id] = None
        for child in ast.iter_child_nodes(inner):
            visit(child)

    visit(node)
    return list(found)


def binds(node: ast.AST) -> list[str]:
    names = (n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    return list(dict.fromkeys(names))


def declared_global(node: ast.AST) -> set[str]:
    return {name for inner in ast.walk(node) if isinstance(inner, ast.Global) for name in inner.names}


def parameters(function: ast.FunctionDef | ast.Lambda) -> list[str]:
    return [argument.arg for argument in function.args.args]


def local_names(function: ast.FunctionDef) -> list[str]:
    return list(dict.fromkeys(parameters(function) + [name for s in function.body for name in binds(s)]))


def fresh_name(tree: ast.AST, stem: str = "t") -> str:
    taken = {getattr(node, "id", None) or getattr(node, "arg", None) for node in ast.walk(tree)}
    return next(name for number in range(1, 10_000) if (name := f"{stem}{number}") not in taken)


def rewrite(node: Node, change: Callable[[ast.AST], ast.AST | None]) -> Node:
    """Replaces, in place, each node for which `change` gives one. Replacements are not entered."""

    class Rewriter(ast.NodeTransformer):
        def visit(self, inner: ast.AST) -> ast.AST:
            return change(inner) or self.generic_visit(inner)

    return cast(Node, Rewriter().visit(node))


def substitute(node: Node, values: dict[str, ast.expr]) -> Node:
    def change(inner: ast.AST) -> ast.AST | None:
        return copy.deepcopy(values[inner.id]) if isinstance(inner, ast.Name) and inner.id in values else None

    return rewrite(node, change)


def rename(node: ast.AST, names: dict[str, str]) -> None:
    for inner in ast.walk(node):
        if isinstance(inner, ast.Name):
            inner.id = names.get(inner.id, inner.id)
        elif isinstance(inner, ast.arg):
            inner.arg = names.get(inner.arg, inner.arg)


def blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """Every list of statements in it, outermost first."""
    for inner in ast.walk(node):
        for part in ("body", "orelse", "finalbody"):
            if isinstance(block := getattr(inner, part, None), list) and block:
                yield block


def own_nodes(statement: ast.AST) -> Iterator[ast.AST]:
    """The statement and all of its parts, but not the statements in its blocks."""
    yield statement
    for child in ast.iter_child_nodes(statement):
        if not isinstance(child, ast.stmt):
            yield from own_nodes(child)


def final_return(function: ast.FunctionDef) -> ast.Return | None:
    last = function.body[-1] if function.body else None
    return last if isinstance(last, ast.Return) and last.value is not None else None


def callee(call: ast.Call) -> str:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


def operator_name(operator: ast.AST) -> str:
    return _OPERATOR_NAMES.get(type(operator).__name__, type(operator).__name__.lower())


def is_custom_operator(node: ast.AST) -> bool:
    """Its body is bound by its schema and its fake form, so an edit of it would be the case's own mistake."""
    return any("custom_op" in ast.unparse(decorator) for decorator in getattr(node, "decorator_list", ()))


def traced_subclasses(tree: ast.Module) -> list[ast.ClassDef]:
    """Tensor subclasses that the compiler takes apart and rebuilds. It trusts their methods to fit together."""
    classes = (node for node in tree.body if isinstance(node, ast.ClassDef))
    return [node for node in classes if "__tensor_flatten__" in map(bound_name, node.body)]


def editable_functions(tree: ast.Module) -> list[ast.FunctionDef]:
    bound = {method for node in traced_subclasses(tree) for method in ast.walk(node)}
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return [function for function in functions if function not in bound and not is_custom_operator(function)]


def can_be_inlined(tree: ast.Module, function: ast.FunctionDef) -> bool:
    """Not a custom operator that uses a global. Dynamo defers the program's own writes to it, by design."""
    if not is_custom_operator(function):
        return True
    shared = {bound_name(node) for node in tree.body if isinstance(node, ast.Assign)} - set(local_names(function))
    return shared.isdisjoint(reads(function))


def is_in_place(name: str) -> bool:
    return name.endswith("_") and not name.endswith("__")


def written(node: ast.stmt) -> ast.expr | None:
    """The tensor that a simple statement updates in place, if any."""
    match node:
        case ast.AugAssign(target=target) | ast.Assign(targets=[ast.Subscript() as target]):
            return expression(ast.unparse(target))
        case ast.Expr(value=ast.Call() as call) | ast.Assign(value=ast.Call() as call):
            options = {keyword.arg: keyword.value for keyword in call.keywords}
            if "out" in options:
                return options["out"]
            if callee(call) == "requires_grad_" or not (is_in_place(callee(call)) or "inplace" in options):
                return None
            owner = getattr(call.func, "value", None)
            if owner is not None and reads(owner)[:1] not in (["torch"], ["F"]):
                return owner  # type: ignore[no-any-return]
            first = call.args[0] if call.args else None
            return first.elts[0] if isinstance(first, ast.List | ast.Tuple) and first.elts else first
    return None


def render(tree: ast.Module) -> str:
    """The text, laid out as a person would."""
    for block in blocks(tree):
        block[:] = [node for node in block if not isinstance(node, ast.Pass)]
    for block_owner in ast.walk(tree):
        if getattr(block_owner, "body", None) == [] and block_owner is not tree:
            block_owner.body = [ast.Pass()]  # type: ignore[attr-defined]
        if isinstance(block_owner, ast.Try) and not (block_owner.handlers or block_owner.finalbody):
            block_owner.orelse, block_owner.finalbody = [], [ast.Pass()]
    text, previous = "", None
    for node in ast.fix_missing_locations(tree).body:
        if previous is not None:
            both_imports = all(isinstance(n, ast.Import | ast.ImportFrom) for n in (previous, node))
            definitions = any(isinstance(n, ast.FunctionDef | ast.ClassDef) for n in (previous, node))
            text += "\n\n" if definitions else "" if both_imports or bound_name(previous) else "\n"
        text += ast.unparse(node) + "\n"
        previous = node
    text = re.sub(r"(?m)^(\s*return) \((.*[^,])\)$", _without_parentheses, text)
    text = re.sub(r"(?m)^(\s*)(\w+), = ", r"\1(\2,) = ", text)
    text = re.sub(r"(?m)^(class .*:)\n\n", r"\1\n", text)
    return text if '"' in text or "\\" in text else text.replace("'", '"')


def _without_parentheses(returned: re.Match[str]) -> str:
    try:
        is_tuple = isinstance(expression(returned[2]), ast.Tuple)
    except SyntaxError:  # the first parenthesis and the last were not a pair
        is_tuple = False
    return f"{returned[1]} {returned[2]}" if is_tuple else returned[0]
