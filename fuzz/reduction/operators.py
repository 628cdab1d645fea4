"""Passes that swap each operator for the plainest that still fails, and drop its options."""

from __future__ import annotations

import ast
import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from fuzz.cases import syntax
from fuzz.reduction.proposal import Proposal, Subject


@dataclass(frozen=True)
class StandIn:
    """A plain operation that stands for a whole class. It does so only if its twin, another of the class, fails too."""

    role: str
    text: str
    twin: str

    @functools.cached_property
    def pattern(self) -> re.Pattern[str]:
        text = re.escape(self.text).replace(r"\{a\}", r"(?P<a>[\w.]+(\[[^\]]*\])?)", 1)
        return re.compile(text.replace(r"\{a\}", "(?P=a)").replace(r"\{b\}", r"(?P<b>[^\W\d]\w*)"))


_MOST_PIECES = 16  # each is an output to compile, and thousands take minutes

# Plainest first.
RESULTS = (
    StandIn("", "{a} + 1", "{a} - 2"),
    StandIn("", "{a}.sum()", "{a}.mean()"),
    StandIn("view", "{a}.view_as({a})", "{a}.unsqueeze(0).squeeze(0)"),
    StandIn("view", "{a}[1:]", "{a}.narrow(0, 1, {a}.size(0) - 1)"),
    StandIn("view", "{a}[0]", "{a}.narrow(0, 0, 1).squeeze(0)"),
    StandIn("view", "{a}.transpose(0, 1)", "{a}.movedim(0, 1)"),
    StandIn("several-views", "{a}.unbind()", "{a}.split(1)"),
    StandIn("", "{a}.sin()", "{a}.cos()"),
    StandIn("", "{a}.exp()", "{a}.sigmoid()"),
    StandIn("", "{a} + {b}", "{a} - {b}"),
    StandIn("", "{a} * {b}", "{a} / {b}"),
    StandIn("no-op", "{a}.contiguous()", "{a}.to({a}.dtype)"),
)
WRITES = (
    StandIn("write", "{a}.add_(1)", "{a}.sub_(1)"),
    StandIn("write", "{a}.mul_(2)", "{a}.div_(2)"),
    StandIn("write", "{a}.sin_()", "{a}.cos_()"),
    StandIn("write", "{a}.add_({b})", "{a}.sub_({b})"),
    StandIn("write", "{a}.copy_({b})", "{a}.mul_(0).add_({b})"),
    StandIn("write", "{a}.mul_({b})", "{a}.div_({b})"),
    StandIn("in-place-view", "{a}.unsqueeze_(0)", "{a}.unsqueeze_(-1)"),
    StandIn("in-place-view", "{a}.transpose_(0, 1)", "{a}.swapdims_(0, 1)"),
)


def stand_in(node: ast.stmt) -> tuple[StandIn, str] | None:
    """The stand-in that the statement is, and the statement with the twin in its place."""
    if not isinstance(node, ast.Assign | ast.Expr):
        return None
    prefix = f"{ast.unparse(node.targets[0])} = " if isinstance(node, ast.Assign) else ""
    text = ast.unparse(node.value)
    for plain in (*RESULTS, *WRITES):
        if found := plain.pattern.fullmatch(text):
            return plain, prefix + plain.twin.format(**found.groupdict())
    return None


def use_stand_ins(subject: Subject) -> Iterator[Proposal]:
    for number, function, node in subject.statements():
        target = syntax.written(node)
        if function.name == "drive" and "run" in syntax.reads(node):
            continue
        if not (target or (isinstance(node, ast.Assign) and syntax.binds(node))):
            continue
        variables = [name for name in syntax.reads(node) if name in syntax.local_names(function)]
        tensors = [n for n in variables if subject.spec(function, n)] or variables
        if not tensors:
            continue
        prefix = f"{ast.unparse(node.targets[0])} = " if isinstance(node, ast.Assign) and syntax.binds(node) else ""
        current = stand_in(node)
        for plain in WRITES if target else RESULTS:
            if current and plain is current[0]:
                break
            if "," in prefix and plain.role != "several-views":
                continue  # unpacking a tensor is `unbind` in disguise
            firsts = dict.fromkeys([tensors[0], ast.unparse(target)]) if target else tensors[:2]
            for first in firsts if "{b}" not in plain.text else list(firsts)[:1]:
                spec = subject.spec(function, first)
                if plain.role == "several-views" and spec and spec.shape[:1] > (_MOST_PIECES,):
                    continue
                second = next((name for name in tensors if name != first), None)
                if "{b}" in plain.text and second is None:
                    if plain.text != "{a} * {b}":
                        continue
                    second = first
                texts = (prefix + form.format(a=first, b=second) for form in (plain.text, plain.twin))
                yield tuple(subject.replacing(number, text) for text in texts)


def write_out_of_place(subject: Subject) -> Iterator[Proposal]:
    """`x.sin_()` becomes `x = x.sin()`, where the write is not what matters."""
    for number, _, node in subject.statements():
        match node:
            case ast.AugAssign(target=ast.Name(id=name), op=operator, value=value):
                result: ast.expr = ast.BinOp(syntax.expression(name), operator, value)
            case ast.Expr(value=ast.Call() as call) if isinstance(target := syntax.written(node), ast.Name):
                name, result = target.id, call
                call.keywords = [keyword for keyword in call.keywords if keyword.arg not in ("out", "inplace")]
                if isinstance(call.func, ast.Attribute):
                    call.func.attr = call.func.attr.removesuffix("_")
            case _:
                continue
        editor, (_, block, position) = subject.at(number)
        fresh = syntax.fresh_name(editor.tree)
        for later in block[position + 1 :]:
            syntax.rename(later, {name: fresh})
        block[position] = syntax.statement(f"{fresh} = {ast.unparse(result)}")
        yield editor.text()


def drop_arguments(subject: Subject) -> Iterator[Proposal]:
    """Drops a keyword, a last argument, or an item of a list or tuple of operands."""
    for number, function, node in subject.statements():
        if function.name == "make_inputs" or hasattr(node, "body") or stand_in(node):
            continue
        if function.name == "drive" and not set(syntax.reads(node)) & set(syntax.local_names(function)):
            continue
        for inner in list(ast.walk(node)):
            lists: list[tuple[list, range]] = []  # type: ignore[type-arg]
            if isinstance(inner, ast.Call) and syntax.callee(inner) != "run":
                lists = [(inner.keywords, range(len(inner.keywords))), (inner.args, range(len(inner.args))[-1:])]
                tuples = [given.elts for given in inner.args if isinstance(given, ast.Tuple) and syntax.reads(given)]
                lists += [(items, range(len(items))) for items in tuples if len(items) > 1]
            elif isinstance(inner, ast.List) and len(inner.elts) > 1 and syntax.reads(inner):
                lists = [(inner.elts, range(len(inner.elts)))]
            for items, positions in lists:
                for position in positions:
                    item = items.pop(position)
                    text = ast.unparse(node)
                    items.insert(position, item)
                    yield subject.replacing(number, text)


def shrink_constants(subject: Subject) -> Iterator[Proposal]:
    """A tensor that the program makes from a shape alone gets a smaller one."""
    for number, function, node in subject.statements():
        match node:
            case ast.Assign(value=ast.Call(args=[ast.List(elts=sizes) | ast.Tuple(elts=sizes), *_]) as call):
                is_shape = all(isinstance(size, ast.Constant) and type(size.value) is int for size in sizes)
            case _:
                continue
        if (
            function.name == "program"
            and is_shape
            and syntax.reads(node) == ["torch"]
            and syntax.callee(call) != "tensor"
        ):
            for smaller in ("[2]", "[2, 2]")[: len(sizes)]:
                if smaller == ast.unparse(call.args[0]):
                    break
                yield subject.replacing(number, ast.unparse(node).replace(ast.unparse(call.args[0]), smaller, 1))


def peel_lambdas(subject: Subject) -> Iterator[Proposal]:
    """Replaces an operation inside a lambda, where no statement can stand, by one of its operands."""
    for number, _, node in subject.statements():
        functions = [inner for inner in ast.walk(node) if isinstance(inner, ast.Lambda) and not hasattr(node, "body")]
        for function in functions:
            whole, names = ast.unparse(function), set(syntax.parameters(function))
            for inner in ast.walk(function.body):
                match inner:
                    case ast.Call(func=ast.Attribute(value=owner), args=arguments):
                        operands = [owner, *arguments]
                    case ast.BinOp(left=left, right=right):
                        operands = [left, right]
                    case _:
                        continue
                for operand in (o for o in operands if names.intersection(syntax.reads(o))):
                    head, colon, body = whole.partition(": ")
                    peeled = head + colon + body.replace(ast.unparse(inner), f"({ast.unparse(operand)})", 1)
                    yield subject.replacing(number, ast.unparse(node).replace(whole, peeled, 1))


def simplify_lambdas(subject: Subject) -> Iterator[Proposal]:
    """Gives a lambda of one argument a plain smooth body, if a twin shows that its own does not matter."""
    for number, _, node in subject.statements():
        functions = [inner for inner in ast.walk(node) if isinstance(inner, ast.Lambda) and not hasattr(node, "body")]
        for function in (f for f in functions if len(f.args.args) == 1):
            whole, (name,) = ast.unparse(function), syntax.parameters(function)
            called = {syntax.callee(inner) for inner in ast.walk(function) if isinstance(inner, ast.Call)}
            is_chain = not any(isinstance(inner, ast.BinOp) for inner in ast.walk(function))
            for twins in (("sin", "cos"), ("exp", "sigmoid")):  # a backward reads the operand, or else the result
                if is_chain and called <= {twins[0], "sum"}:
                    break
                for end in ("", ".sum()"):
                    bodies = (f"lambda {name}: {name}.{smooth}(){end}" for smooth in twins)
                    yield tuple(subject.replacing(number, ast.unparse(node).replace(whole, body, 1)) for body in bodies)
