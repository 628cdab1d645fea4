"""Statements that change values in place. `Builder.write` refuses those whose outcome is undefined."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import torch

from fuzz.generate import inputs, memory, smooth
from fuzz.generate.arguments import Arguments
from fuzz.generate.builder import Builder, Facts, Grade
from fuzz.generate.eager import Rejected
from fuzz.generate.families import activation, arithmetic, indexing, movement, noop, pointwise, view
from fuzz.generate.literals import kind, listed
from fuzz.generate.operands import Need, Wanted, dtype_name, like, obtain
from fuzz.generate.rules import Operator, Production

_TARGET = Wanted(special=True, writable=True)
_ELEMENTWISE = [
    operator
    for operator in (*arithmetic.RULES, *pointwise.RULES, *activation.RULES)
    if hasattr(torch.Tensor, f"{operator.name}_") and isinstance(operator.form, str) and "{x}." in operator.form
]
_WINDOWS = [operator for operator in (*view.OPERATORS, *noop.OPERATORS) if operator.grade is Grade.GIVEN]


def _choose(b: Builder, operators: Sequence[Operator]) -> Operator:
    usable = [operator for operator in operators if operator.script or not b.scripted]
    return b.choices.weighted(usable, [operator.weight for operator in usable])


def _target(b: Builder, wanted: Wanted = _TARGET) -> Arguments:
    return Arguments(b, obtain(b, wanted), wanted)


def _method_call(b: Builder, operators: Sequence[Operator], writable: bool) -> tuple[Operator, str, str]:
    """An operator, its first operand and the text of its other arguments."""
    operator = _choose(b, operators)
    x = obtain(b, replace(operator.wanted, writable=writable))
    start = f"{x}.{operator.name}("
    if isinstance(operator.form, str):
        methods = [form for form in operator.form.split(" || ") if form.startswith("{x}.")]
        operator = replace(operator, form=b.pick(methods))
    text = operator.spell(b, x)
    if not text.startswith(start):
        raise Rejected("not a plain method call")
    return operator, x, text[len(start) : -1]


def in_place(b: Builder) -> None:
    operator, x, arguments = _method_call(b, _ELEMENTWISE, writable=True)
    b.write(f"{x}.{operator.name}_({arguments})", x, operator.grade, elementwise=True)


def scatter_in_place(b: Builder) -> None:
    operator, x, arguments = _method_call(b, indexing.SCATTERS, writable=True)
    b.write(f"{x}.{operator.name}_({arguments})", x, operator.grade)


def out_argument(b: Builder) -> None:
    operator, x, arguments = _method_call(b, _ELEMENTWISE, writable=False)
    if b[x].requires_grad or kind(b[x].dtype) not in "f":
        raise Rejected("out= takes no part in autograd, and must hold the result")
    out = obtain(b, Wanted(shape=tuple(b[x].shape), dtype=dtype_name(b[x]), tracked=False, writable=True), 0.4)
    call = f"torch.{operator.name}({listed([part for part in (x, arguments) if part])}, out={out})"
    b.write(call, out, operator.grade, elementwise=True)


def augmented(b: Builder) -> None:
    a = _target(b, replace(_TARGET, kinds="fhic"))
    b.write(f"{a.x} {a.pick('+=', '+=', '-=', '*=')} {a.operand}", a.x, elementwise=True)


def scale(b: Builder) -> None:
    a = _target(b, replace(_TARGET, kinds="fhic"))
    b.write(f"{a.x}.{a.pick('mul_(2)', 'mul_(3)', 'add_(1)', 'sub_(2)', 'neg_()')}", a.x)


def fill(b: Builder) -> None:
    a = _target(b)
    forms = ["zero_()", f"fill_({a.c})", f"fill_({a.c})"]
    if a.rank == 2 and a.shape[0] <= a.shape[1]:
        forms += [f"fill_diagonal_({a.c})", a.pick("tril_()", "triu_()")]
    b.write(f"{a.x}.{a.pick(*forms)}", a.x)


def copy(b: Builder) -> None:
    a = _target(b, replace(_TARGET, kinds="fh") if b.choices.chance(0.8) else _TARGET)
    source = a.y if kind(a.dtype) in "fh" else a.same  # a float may be out of an integer's range
    if source == a.x:
        raise Rejected("nothing would change")
    b.write(f"{a.x}.copy_({source})", a.x, elementwise=True)


def set_item(b: Builder) -> None:
    a = _target(b, replace(_TARGET, ranks=(1, 5)))
    place = f"{a.x}[{a.subscript}]"
    value = a.tensor(*b.evaluate(place).shape) if a.flag else a.c
    b.write(f"{place} {a.pick('=', '=', '+=', '*=')} {value}", a.x)


def set_selected(b: Builder) -> None:
    a = _target(b, replace(_TARGET, ranks=(1, 4)))
    if a.flag:
        b.write(f"{a.x}[{a.mask}] = {a.c}", a.x)
    else:
        b.write(f"{a.x}[{':, ' * (a.dim % a.rank)}{a.index}] {a.pick('=', '+=')} {a.slab}", a.x)


def through_view(b: Builder) -> None:
    """Take a view or a look-alike of one, change it, and keep the base in sight."""
    operator = _choose(b, _WINDOWS)
    base = obtain(b, replace(operator.wanted, writable=True))
    a = Arguments(b, b.pick(operator.apply(b, base)), _TARGET)
    call = a.pick("mul_(2)", "add_(1)", "neg_()", "zero_()", "copy_({same})", "add_({same})", "mul_({same})")
    b.write(f"{a.x}.{call.format_map(a)}", a.x, elementwise=True)
    b.sketch.unused = [name for name in b.sketch.unused if name not in (a.x, base)] + [base]


def from_own_values(b: Builder) -> None:
    """Update a tensor from a rearranged copy of itself, which a compiler must not fuse into the write."""
    a = _target(b, replace(_TARGET, kinds="fhi", ranks=(1, 4)))
    forms = ["{x}.flip([{dim}])", "{x}.roll(1, {dim})", "{x}.cumsum({dim})", "{x}.sum({dim}, keepdim=True)"]
    if a.rank > 1 and a.shape[-1] == a.shape[-2]:
        forms += ["{x}.mT.clone()", "{x}.mT * 2"]
    source = b.let(a.pick(*forms).format_map(a), Grade.EXACT)
    form = a.pick("{}.copy_({})", "{}.add_({})", "{}.mul_({})", *["torch._foreach_add_([{}], [{}])"] * (not b.scripted))
    b.write(form.format(a.x, source), a.x)
    b.note("write:reads-own-storage")


def after_read(b: Builder) -> None:
    """Overwrite a tensor that a result was just computed from, perhaps with that result."""
    operator = _choose(b, b.pick((movement.RULES, indexing.SCATTERS, arithmetic.RULES)))
    x = obtain(b, replace(operator.wanted, writable=True))
    result = operator.apply(b, x)[0]
    fits = b[result].shape == b[x].shape and b[result].dtype == b[x].dtype
    b.write(f"{x}.{b.pick(['fill_(7)', 'mul_(3)', 'zero_()', *[f'copy_({result})'] * 3 * fits])}", x)
    b.sketch.unused.append(result)


def after_use_in_gradient(b: Builder) -> None:
    """Overwrite a tensor that a saved value was computed from, so that a backward may not compute it again."""
    state = obtain(b, Wanted("f", tracked=False, writable=True))
    factor = b.let(b.pick(("{} + 1", "{} * 2", "{}.cos()", "{}.clone()")).format(state))
    weight = obtain(b, Wanted(shape=tuple(b[state].shape), dtype=dtype_name(b[state]), tracked=True))
    result = b.let(smooth.binary(b, weight, factor))
    b.write(f"{state}.{b.pick(('mul_(3)', 'add_(1)', f'add_({result})', f'copy_({result}.detach())'))}", state)
    b.sketch.unused.append(result)


def foreach(b: Builder) -> None:
    first = obtain(b, Wanted("f", writable=True))
    second = obtain(b, Wanted("f", writable=True), novelty=0.5)
    targets = [first] if memory.shared(b[first], b[second]) else [first, second]
    name, arguments = b.pick(
        (
            ("add", "{}"),
            ("mul", "{}"),
            ("sub", "{}, alpha=0.5"),
            ("copy", "{}"),
            ("lerp", "{}, 0.25"),
            ("mul", "2"),
            ("neg", ""),
        )
    )
    if "{}" in arguments:
        others = [like(b, target) for target in targets]
        if any(memory.shared(b[other], b[target]) for other in others for target in targets):
            raise Rejected("an operand overlaps a target")
        arguments = arguments.format(f"[{listed(others)}]")
    b.write(f"torch._foreach_{name}_([{listed(targets)}]{', ' * bool(arguments)}{arguments})", first, Grade.ROUNDED)
    b.taint(targets[-1], b.sketch.facts[first])


def running_statistics(b: Builder) -> None:
    """Batch norm in training mode, which writes to its statistics although its name does not say so."""
    x = obtain(b, Wanted("f", (2, 4), Need.DISTINCT))
    mean, variance = (
        inputs.fresh(b, (b[x].shape[1],), dtype_name(b[x]), tracked=False, writable=True) for _ in range(2)
    )
    b.sketch.effects += 1
    b.sketch.entangled = True
    b.let(f"torch.nn.functional.batch_norm({x}, {mean}, {variance}, training=True)")
    b.taint(mean, Facts(Grade.ROUNDED))
    b.taint(variance, Facts(Grade.ROUNDED))


RULES = [
    Production("in_place", in_place, 5, script=True),
    Production("scale_", scale, 3, script=True, kinds="fhic"),
    Production("augmented", augmented, 3, script=True, kinds="fhic"),
    Production("fill_", fill, 1.5, script=True),
    Production("copy_", copy, 2, script=True),
    Production("setitem", set_item, 3, script=True),
    Production("setitem_selected", set_selected, 1, script=True),
    Production("scatter_", scatter_in_place, 2, script=True, kinds="fhib"),
    Production("out", out_argument, 2, script=True, kinds="f"),
    Production("write_through_view", through_view, 6, script=True),
    Production("write_own_values", from_own_values, 2, script=True, kinds="fhi"),
    Production("write_after_read", after_read, 3, script=True),
    Production("write_after_use", after_use_in_gradient, 1.5, script=True, kinds="f"),
    Production("foreach", foreach, 1, kinds="f"),
    Production("running_statistics", running_statistics, 0.3, script=True, kinds="f"),
]
