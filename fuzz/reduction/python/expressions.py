"""Passes that make any one expression of a Python case plainer."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from fuzz.cases import syntax
from fuzz.reduction.proposal import Proposal, Subject
from fuzz.reduction.python.edits import GRAPH_BREAK, at, is_library
from harness import case

# The plainest ways to read and to change a container. A bug that shows with these needs no particular method.
_READS = ("len({})", "list({})")
_WRITES = ("{}.append(9)", "{}[0] = 9", "{}['a'] = 9", "{}.add(9)", "{}.random()")
_PLAINEST = ("x + 1", "torch.ones(2)")
_PLACES = (ast.Name, ast.Attribute, ast.Subscript)
_CONTAINER = re.compile(r"list|tuple|dict|(frozen)?set|str|collections\.\w+")
_SIGNS = {"add": "+", "sub": "-", "mul": "*", "and": "&", "or": "|", "xor": "^"}
_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_SPECIAL = {
    "__getitem__": "{0}[{1}]",
    "__contains__": "{1} in {0}",
    **{f"__{name}__": f"{name}({{0}})" for name in ("len", "repr", "str", "iter", "reversed")},
    **{f"__{name}__": f"{{0}} {sign} {{1}}" for name, sign in (_SIGNS | _COMPARISONS).items()},
    **{f"__r{name}__": f"{{1}} {sign} {{0}}" for name, sign in _SIGNS.items()},
}
_NUMBER = re.compile(r"-?\d[\d.e+-]*")


def take_parts(subject: Subject) -> Iterator[Proposal]:
    """Replaces an expression by one of its operands."""
    for number, node in _expressions(subject):
        inner = [
            getattr(child, "value", child) if isinstance(child, ast.keyword | ast.Starred) else child
            for child in ast.iter_child_nodes(node)
        ]
        inner += [child.iter for child in inner if isinstance(child, ast.comprehension)]
        if isinstance(node, ast.Call):
            inner = [getattr(node.func, "value", None), *inner[1:]]
        for part in inner if not isinstance(node, ast.JoinedStr | ast.FormattedValue) else ():
            if isinstance(part, ast.expr) and not _is_slice(part) and not is_library(part, subject):
                yield _replacing(subject, number, ast.unparse(part))


def use_literals(subject: Subject) -> Iterator[Proposal]:
    """Replaces an expression by its value, and a tensor's by the plainest there is."""
    literals = subject.ask("fuzz.cases.trial:literals") or {}
    for number, node in _expressions(subject):
        text = ast.unparse(node)
        literal, is_computed = literals.get(number), isinstance(node, ast.Call | ast.BinOp | ast.Lambda)
        if literal == "Tensor" and is_computed and text not in _PLAINEST:
            yield from (_replacing(subject, number, plain) for plain in _PLAINEST if len(plain) < len(text) + 3)
        elif literal in (None, "Iterator") and is_computed:
            yield _replacing(subject, number, "1")
        elif literal not in (None, "Iterator", "Tensor") and not _is_literal(node):
            yield _replacing(subject, number, literal)


def use_stand_ins(subject: Subject) -> Iterator[Proposal]:
    editor = subject.editor()
    inside = {inner for node in editor.tree.body if node is not editor.drive for inner in ast.walk(node)}
    for number, node in enumerate(ast.walk(editor.tree)):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(owner))) | ast.Assign(value=ast.Call(ast.Attribute(owner))):
                forms = _WRITES
            case ast.AugAssign(ast.Name() as owner) | ast.Delete([ast.Subscript(owner)]):
                forms = _WRITES
            case ast.Assign([ast.Subscript(owner)]) | ast.AugAssign(ast.Subscript(owner)):
                forms = _WRITES
            case ast.Call(ast.Attribute(owner)) | ast.Call(args=[owner, *_]) | ast.Compare(comparators=[owner]):
                forms = _READS  # type: ignore[assignment]
            case ast.BinOp(owner) | ast.Subscript(owner, ctx=ast.Load()):
                forms = _READS  # type: ignore[assignment]
            case _:
                continue
        texts = [
            ast.unparse(syntax.statement(form.format(f"({ast.unparse(owner)})")))
            for form in forms
            if not isinstance(owner, ast.Starred)
        ]
        if node in inside and ast.unparse(node) not in texts and syntax.reads(owner)[:1] not in ([], ["x"], ["torch"]):
            yield from (_replacing(subject, number, text) for text in texts)


def use_plain_sums(subject: Subject) -> Iterator[Proposal]:
    """A number that goes stale does so in any use, so the plainest one stands for all that is done with it."""
    editor = subject.editor()
    if len(editor.calls) < 2 or editor.program is None:
        return
    literals, own = subject.ask("fuzz.cases.trial:literals") or {}, set(ast.walk(editor.program))
    inside = {number: node for number, node in enumerate(ast.walk(editor.tree)) if node in own}
    reads = {
        ast.unparse(node)
        for number, node in inside.items()
        if isinstance(node, _PLACES) and _NUMBER.fullmatch(literals.get(number, ""))
    }
    for number, node in _expressions(subject):
        held = dict.fromkeys(ast.unparse(each) for each in ast.walk(node) if isinstance(each, _PLACES))
        texts = [f"{each} + 1" for each in held if each in reads]
        if number in inside and ast.unparse(node) not in (*texts, *reads):
            yield from (_replacing(subject, number, text) for text in texts)


def shorten_twins(subject: Subject) -> Iterator[Proposal]:
    """Equal lists may have to stay equal, for a guard to pass."""
    lists = [node for node in ast.walk(subject.editor().tree) if isinstance(node, ast.List) and len(node.elts) > 1]
    for text, first in {ast.unparse(node): ast.unparse(node.elts[0]) for node in lists}.items():
        if subject.source.count(text) > 1:
            yield subject.source.replace(text, f"[{first}]")


def use_plain_containers(subject: Subject) -> Iterator[Proposal]:
    """Makes a `dict` or a `list` wherever one kind of their subclasses was made, or it would count as needed."""
    plain = {"collections.OrderedDict": "dict", "collections.defaultdict": "dict", "collections.Counter": "dict"}
    for node in subject.editor().tree.body:
        match node:
            case ast.ClassDef(bases=[ast.Name(id="dict" | "list" | "set" | "tuple" as base)]):
                plain[node.name] = base
    for name in (name for name in plain if f"{name}(" in subject.source):
        editor = subject.editor()
        for call in ast.walk(editor.tree):
            if isinstance(call, ast.Call) and ast.unparse(call.func) == name:
                call.func, call.args = ast.Name(plain[name], ast.Load()), call.args[name.endswith("defaultdict") :]
        yield editor.text()


def use_plain_iterators(subject: Subject) -> Iterator[Proposal]:
    """A generator, a `map` or a `zip` may matter only as something that can be read once."""
    literals = subject.ask("fuzz.cases.trial:literals") or {}
    for number, node in _expressions(subject):
        is_plain = isinstance(node, ast.Call) and ast.unparse(node).startswith("iter([")
        if literals.get(number) == "Iterator" and isinstance(node, ast.Call | ast.GeneratorExp) and not is_plain:
            items = [each.value for each in ast.walk(node) if isinstance(each, ast.Constant)]
            yield from (_replacing(subject, number, f"iter([{item!r}])") for item in dict.fromkeys([1, *items[:2]]))


def use_plain_calls(subject: Subject) -> Iterator[Proposal]:
    """`dict.get(a, k)` becomes `a.get(k)`, and `a.__getitem__(k)` becomes `a[k]`."""
    for number, node in _expressions(subject):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and not node.keywords:
            name, owner = node.func.attr, ast.unparse(node.func.value)
            given = [f"({ast.unparse(each)})" for each in node.args if not isinstance(each, ast.Starred)]
            if len(given) < len(node.args):
                continue
            if given and _CONTAINER.fullmatch(owner):
                yield _replacing(subject, number, f"{given[0]}.{name}({', '.join(given[1:])})")
            elif (form := _SPECIAL.get(name, "")) and form.count("{") == len(given) + 1:
                yield _replacing(subject, number, form.format(f"({owner})", *given))


def use_plain_breaks(subject: Subject) -> Iterator[Proposal]:
    """A call that Dynamo cannot follow may matter only as a graph break."""
    editor = subject.editor()
    for number, node in enumerate(ast.walk(editor.tree)):
        is_call = isinstance(node, ast.Expr | ast.Assign) and any(isinstance(each, ast.Call) for each in ast.walk(node))
        if is_call and editor.program and node in ast.walk(editor.program) and ast.unparse(node) != GRAPH_BREAK:
            yield _replacing(subject, number, GRAPH_BREAK)


def inline_variables(subject: Subject) -> Iterator[Proposal]:
    """Writes a variable of the program that is bound once and read once into the place where it is read."""
    program = subject.editor().program
    for position, node in enumerate(program.body if program else ()):
        assert program
        name = case.bound_name(node)
        if isinstance(node, ast.Assign) and sum(getattr(inner, "id", "") == name for inner in ast.walk(program)) == 2:
            editor = subject.editor()
            assert editor.program
            del editor.program.body[position]
            syntax.substitute(editor.program, {name: node.value})
            if max(map(len, ast.unparse(editor.program).splitlines())) <= 80:
                yield editor.text()


def _expressions(subject: Subject) -> Iterator[tuple[int, ast.expr]]:
    """Outermost first. Left alone are the calls of the program, and what only names something."""
    editor = subject.editor()
    nodes = list(ast.walk(editor.tree))
    kept: set[object] = {*editor.calls, *(node.func for node in nodes if isinstance(node, ast.Call))}
    kept |= {node.value for node in nodes if isinstance(node, ast.Attribute) and ast.unparse(node).startswith("torch.")}
    kept |= {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    kept |= {getattr(node, "format_spec", None) for node in nodes}
    kept |= {node.test for node in nodes if isinstance(node, ast.While)}
    kept |= {inner for node in nodes if isinstance(node, ast.pattern) for inner in ast.walk(node)}
    kept |= set(ast.walk(case.definition(editor.tree, "SETTINGS") or ast.Pass()))
    for function in (editor.maker, editor.drive):
        kept |= set(ast.walk(function.body[-1])) if function else set()
    for number, node in enumerate(nodes):
        is_read = isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if is_read and node not in kept and not isinstance(node, ast.Constant | ast.Starred) and not _is_slice(node):
            assert isinstance(node, ast.expr)
            yield number, node


def _is_slice(node: ast.AST) -> bool:
    """Such as `1:` or `:, 0`, which can stand only in brackets."""
    return any(isinstance(each, ast.Slice) for each in getattr(node, "elts", [node]))


def _is_literal(node: ast.expr) -> bool:
    return not syntax.reads(node) and not any(
        isinstance(n, ast.Call | ast.BinOp | ast.Subscript | ast.Compare) for n in ast.walk(node)
    )


def _replacing(subject: Subject, number: int, text: str) -> str:
    editor, old = at(subject, number)
    new = syntax.statement(text) if isinstance(old, ast.stmt) else syntax.expression(text)
    syntax.rewrite(editor.tree, lambda node: new if node is old else None)
    return editor.text()
