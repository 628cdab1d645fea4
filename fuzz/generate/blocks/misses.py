"""Near misses: a block with one thing changed. A rewrite goes wrong where it takes such a program for its own."""

from __future__ import annotations

import ast
import contextlib
import copy
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import torch

from fuzz.cases import syntax
from fuzz.generate.blocks.block import TENSORS, Block, Mode, declares
from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected

T = TypeVar("T")
# By their names in the schemas. No value here leaves a result unspecified, as `sorted=False` would.
_OPTIONS: dict[str, Sequence[str]] = {
    **dict.fromkeys(("alpha", "beta"), ("2", "0.5", "0", "-1")),
    **dict.fromkeys(("stride", "dilation"), ("2", "(1, 2)", "(2, 1)")),
    **dict.fromkeys(("padding", "output_padding"), ("1", "(0, 1)", "(1, 0)")),
    **dict.fromkeys(("keepdim", "ceil_mode", "is_causal"), ("True",)),
    **dict.fromkeys(("eps", "scale", "value", "negative_slope"), ("0.5", "0.125")),
    **dict.fromkeys(("min", "min_val"), ("-0.25",)),
    **dict.fromkeys(("max", "max_val"), ("0.75",)),
    "dim": ("0", "1", "-1", "-2"),
    "offset": ("1", "-1"),
    "correction": ("0", "2"),
    "dtype": ("torch.float64", "torch.float32"),
    "rounding_mode": ("'floor'", "'trunc'"),
    "approximate": ("'tanh'",),
}
_DETOURS = """{}.mT; {}.mT.contiguous().mT; {}.clone(); {}.flip(0); {}.neg(); {}.double(); {}.float(); {}[1:]; {}[:1];
{}[..., ::2]; {}[None]; {}.movedim(0, -1); torch.nn.functional.pad({}, (1, 1))""".replace("\n", " ").split("; ")
_FAMILIES = ("mul div", "add sub", "amax amin", "softmax log_softmax", "sum mean", "cat stack", "relu tanh sigmoid")


def _pick(choices: Choices, items: Sequence[T]) -> T:
    if not items:
        raise Rejected("nothing of this kind to vary")
    return choices.pick(items)


def _trusts(node: ast.AST) -> bool:
    if not isinstance(node, ast.Call):
        return False
    path = ast.unparse(node.func)
    return "torch.ops." in path or syntax.callee(node).startswith("_") or bool(syntax.TRUSTING.search(f"{path}("))


def _open(node: ast.AST) -> Iterator[ast.AST]:
    """Not within declarations, functions, which may be a loop's, or operators that do not check their arguments."""
    if declares(node) or isinstance(node, ast.FunctionDef | ast.Lambda | ast.While) or _trusts(node):
        return
    yield node
    for child in ast.iter_child_nodes(node):
        yield from _open(child)


def _nodes(block: Block, kind: type[T]) -> list[T]:
    return [node for statement in block.body for node in _open(statement) if isinstance(node, kind)]


def _replace(block: Block, old: ast.AST, text: str) -> None:
    for statement in block.body:
        syntax.rewrite(statement, lambda node: syntax.expression(text) if node is old else None)


def _numbers(block: Block, kind: type) -> list[tuple[ast.expr, Any]]:
    signed = {node.operand: node for node in _nodes(block, ast.UnaryOp) if isinstance(node.op, ast.USub)}
    found = [signed.get(node, node) for node in _nodes(block, ast.Constant) if type(node.value) is kind]
    return [(node, ast.literal_eval(node)) for node in found]


def _tensors(block: Block) -> list[ast.Call]:
    """The declarations, less those of what an operator takes on trust."""
    nodes = [node for statement in block.body for node in ast.walk(statement)]
    fixed = {operand for node in nodes if isinstance(node, ast.Call) and _trusts(node) for operand in node.args}
    names = {operand.id for operand in fixed if isinstance(operand, ast.Name)}
    fixed |= {node.value for node in nodes if isinstance(node, ast.Assign) and names.intersection(syntax.binds(node))}
    return [node for node in nodes if isinstance(node, ast.Call) and declares(node, TENSORS) and node not in fixed]


def _tell(declaration: ast.Call, key: str, value: object) -> None:
    if any(keyword.arg == key for keyword in declaration.keywords):
        raise Rejected("the block has fixed this")
    declaration.keywords.append(ast.keyword(key, syntax.expression(repr(value))))


def _results(block: Block, declared: bool = False) -> list[tuple[int, str]]:
    """The names that statements compute, or else that they declare, each with its statement's position."""
    return [
        (at, name)
        for at, node in enumerate(block.body)
        if isinstance(node, ast.Assign) and (declares(node.value, ("given",)) if declared else not declares(node.value))
        for name in syntax.binds(node)
    ]


def _intermediates(block: Block) -> list[tuple[int, str]]:
    return [(at, name) for at, name in _results(block) if any(name in syntax.reads(n) for n in block.body[at + 1 :])]


def axis(block: Block, choices: Choices) -> None:
    node, old = _pick(choices, _numbers(block, int))
    near = (old - 1, old + 1, -old - 1, 0, 1, -1, -2) if -4 <= old < 4 else (old - 1, old + 1, -old)
    _replace(block, node, str(choices.pick([new for new in near if new != old])))


def flag(block: Block, choices: Choices) -> None:
    node, old = _pick(choices, _numbers(block, bool))
    _replace(block, node, str(not old))


def scale(block: Block, choices: Choices) -> None:
    node, old = _pick(choices, _numbers(block, float))
    tensor = choices.pick(("given(values='positive')", "given(1, values='positive')", f"argument({old})"))
    _replace(block, node, choices.pick((f"({-old})", f"({old * 0.75})", "1.0", "2", tensor, tensor)))


def dtype(block: Block, choices: Choices) -> None:
    other = choices.pick(("float32", "float64", "float64", "bfloat16", "float16", "int64", "int32", "bool"))
    if choices.chance(0.3):
        block.dtype = other
    else:
        _tell(_pick(choices, _tensors(block)), "dtype", other)


def broadcast(block: Block, choices: Choices) -> None:
    _tell(_pick(choices, _tensors(block)), "reshaped", choices.pick(("one", "one", "one", "fewer", "more", "none")))


def rank(block: Block, choices: Choices) -> None:
    tensors, change = _tensors(block), choices.pick(("fewer", "batched", "batched", "single"))
    for node in tensors:
        if len(node.args) == max(len(other.args) for other in tensors):
            _tell(node, "reshaped", change)


def _calls(block: Block) -> list[tuple[ast.Call, list[torch.Argument]]]:
    """Each call of an operator with each overload's arguments, less a method's own tensor."""
    found = []
    for node in _nodes(block, ast.Call):
        packet = getattr(torch.ops.aten, syntax.callee(node), None)
        is_method = not re.fullmatch(r"torch[\w.]+", ast.unparse(node.func))
        if not any(isinstance(argument, ast.Starred) for argument in node.args):
            overloads = (getattr(packet, name) for name in getattr(packet, "overloads", list)())
            found += [(node, overload._schema.arguments[is_method:]) for overload in overloads]
    return found


def factor(block: Block, choices: Choices) -> None:
    """A sum or a difference gets an `alpha`."""
    node = _pick(choices, [node for node in _nodes(block, ast.BinOp) if isinstance(node.op, ast.Add | ast.Sub)])
    name = syntax.operator_name(node.op)
    _replace(block, node, f"torch.{name}({ast.unparse(node.left)}, {ast.unparse(node.right)}, alpha=2)")


def option(block: Block, choices: Choices) -> None:
    """An optional argument is added, changed or left out."""
    open_ones = (
        (node, each.name)
        for node, arguments in _calls(block)
        for each in arguments[len(node.args) :]
        if each.name in _OPTIONS and each.has_default_value()
    )
    node, name = _pick(choices, list(dict.fromkeys(open_ones)))
    others = [keyword for keyword in node.keywords if keyword.arg != name]
    is_left_out = len(others) < len(node.keywords) and choices.chance(0.4)
    node.keywords = others + [ast.keyword(name, syntax.expression(choices.pick(_OPTIONS[name])))] * (not is_left_out)


def keywords(block: Block, choices: Choices) -> None:
    """The same call, with its last arguments given by name."""
    node, arguments = _pick(choices, [(node, arguments) for node, arguments in _calls(block) if node.args])
    names = [argument.name.replace("self", "input") for argument in arguments if not argument.kwarg_only]
    first = choices.below(len(node.args))
    if len(names) < len(node.args) or {keyword.arg for keyword in node.keywords} & set(names[first : len(node.args)]):
        raise Rejected("another overload")
    node.keywords[:0] = [
        ast.keyword(name, value) for name, value in zip(names[first:], node.args[first:], strict=False)
    ]
    del node.args[first:]


def spelling(block: Block, choices: Choices) -> None:
    """The same call as a method, as a function, or with NumPy's `axis`."""
    node = _pick(choices, list(dict.fromkeys(node for node, _ in _calls(block))))
    owner, name = ast.unparse(getattr(node.func, "value", node.func)), syntax.callee(node)
    if (dims := [keyword for keyword in node.keywords if keyword.arg == "dim"]) and choices.chance(0.7):
        dims[0].arg = "axis"
    elif owner == "torch" and node.args:
        node.func = ast.Attribute(node.args.pop(0), name, ast.Load())
    elif not owner.startswith("torch") and hasattr(torch, name):
        node.func, node.args = syntax.expression(f"torch.{name}"), [syntax.expression(owner), *node.args]
    else:
        raise Rejected("it has one spelling")


def order(block: Block, choices: Choices) -> None:
    """Operands swapped, or a list with an item moved, lost or repeated."""
    node = _pick(choices, [*_nodes(block, ast.BinOp), *(n for n in _nodes(block, ast.List) * 3 if len(n.elts) > 1)])
    if isinstance(node, ast.BinOp):
        node.left, node.right = node.right, node.left
    elif isinstance(node, ast.List):
        item = node.elts.pop(choices.below(len(node.elts)))
        for _ in range(choices.pick((0, 1, 1, 1, 2))):
            node.elts.insert(choices.below(len(node.elts) + 1), copy.deepcopy(item))


def sibling(block: Block, choices: Choices) -> None:
    """An operator of the same family."""
    others = {name: family.split() for family in _FAMILIES for name in family.split()}
    node = _pick(choices, [node for node in _nodes(block, ast.Attribute) if node.attr in others])
    node.attr = choices.pick([name for name in others[node.attr] if name != node.attr])


def shared(block: Block, choices: Choices) -> None:
    """Another of the block's tensors in an operand's place."""
    if any(map(syntax.is_custom_operator, block.definitions)):
        raise Rejected("what an operator writes may not alias what it only reads")
    names = [name for _, name in (*_results(block, declared=True), *_intermediates(block))]
    node = _pick(choices, [n for n in _nodes(block, ast.Name) if n.id in names and isinstance(n.ctx, ast.Load)])
    node.id = _pick(choices, [name for name in names if name != node.id])


def returned(block: Block, choices: Choices) -> None:
    block.returned.append(_pick(choices, _intermediates(block))[1])


def read_again(block: Block, choices: Choices) -> None:
    """An intermediate has a further user, before or after its own."""
    at, name = _pick(choices, _intermediates(block))
    block.body.insert(choices.between(at + 1, len(block.body)), syntax.statement(f"again = {name} * 3"))


def written(block: Block, choices: Choices) -> None:
    """An intermediate, a result or an input is written to, at any later point."""
    at, name = _pick(choices, [*_results(block), *_results(block, declared=True)])
    if isinstance(value := getattr(block.body[at], "value", None), ast.Call) and declares(value):
        _tell(value, "writable", True)
    write = choices.pick((f"{name}.mul_(2)", f"{name}.add_(1)", f"{name}[0] = 1"))
    block.body.insert(choices.between(at + 1, len(block.body)), syntax.statement(write))
    block.returned += [name] * choices.chance(0.4)


def computed(block: Block, choices: Choices) -> None:
    """An operand that the program computes, or a view that it takes, where the block has an input."""
    node = _pick(choices, [node for node in _tensors(block) if declares(node, ("given",))])
    forms = ("", " * 2"), ("", ".clone()"), ("", ".flip(0)"), ("longer", "[1:]"), ("swapped", ".mT")
    reshaped, suffix = choices.pick(forms)
    if reshaped:
        _tell(node, "reshaped", reshaped)
    operand = ast.unparse(node)
    at = next(at for at, statement in enumerate(block.body) if node in ast.walk(statement))
    _replace(block, node, "operand")
    block.body.insert(at, syntax.statement(f"operand = {operand}{suffix}"))


def detour(block: Block, choices: Choices) -> None:
    """An intermediate goes through one more operator, which changes its layout, dtype, shape or values."""
    statement: Any = block.body[_pick(choices, _intermediates(block))[0]]
    if any(syntax.TRUSTING.search(ast.unparse(node)) for node in block.body):
        raise Rejected("an operator may take it on trust")
    statement.value = syntax.expression(choices.pick(_DETOURS).format(f"({ast.unparse(statement.value)})"))


def twice(block: Block, choices: Choices) -> None:
    """The last statements come again, on the same operands, and nearly always with one thing changed."""
    tail = Block(block.dtype, body=copy.deepcopy(block.body[_pick(choices, _results(block))[0] :]))
    if not all(isinstance(node, ast.Assign) and syntax.written(node) is None for node in tail.body):
        raise Rejected("it has effects")
    with contextlib.suppress(Rejected):
        choices.pick(_SLIGHT)(tail, choices)
    names = {name: f"{name}2" for node in tail.body for name in syntax.binds(node)}
    for node in tail.body:
        syntax.rename(node, names)
    block.body += tail.body


def twin(block: Block, choices: Choices) -> None:
    """The graph caches have first been filled by a near miss."""
    if block.drive or block.mode is Mode.FROZEN:
        raise Rejected("it has a caller")
    other = copy.deepcopy(block)
    choices.pick(_SLIGHT)(other, choices)
    for at, (ours, theirs) in enumerate(zip(block.body, other.body, strict=True)):
        if ast.dump(ours) != ast.dump(theirs):
            if any(declares(node) for statement in (ours, theirs) for node in ast.walk(statement)):
                raise Rejected("each would have inputs of its own")
            block.body[at] = ast.If(syntax.expression("twin"), [theirs], [ours])
    block.body.insert(0, syntax.statement("twin = argument(True)"))
    block.drive = ast.parse("first = run(...)\ntorch.compiler.reset()\ntwin = False\nreturn first, run(...)").body


_SLIGHT = (axis, axis, scale, scale, flag, factor, option, sibling, order)
MISSES: dict[Callable[[Block, Choices], None], float] = {
    axis: 5,
    flag: 1.5,
    scale: 4,
    dtype: 3,
    broadcast: 4,
    rank: 2,
    factor: 2.5,
    option: 4,
    keywords: 2,
    spelling: 1,
    order: 3,
    sibling: 1,
    shared: 1.5,
    returned: 3,
    read_again: 3,
    written: 3,
    computed: 2.5,
    detour: 2.5,
    twice: 2,
    twin: 0.5,
}
