"""Autograd inside the program: gradients, grad modes, hooks and checkpoints."""

from __future__ import annotations

from collections.abc import Sequence

from fuzz.generate import smooth
from fuzz.generate.builder import Builder, Grade
from fuzz.generate.families import arithmetic, matmul, noop, pointwise, view, write
from fuzz.generate.literals import kind
from fuzz.generate.operands import Wanted, like, obtain
from fuzz.generate.rules import Production, Rule

_TRACKED = Wanted("f", tracked=True, limit=512)
_MATMUL = next(operator for operator in matmul.RULES if operator.name == "matmul")
_IN_REGIONS: tuple[Sequence[Rule], ...] = (arithmetic.RULES, pointwise.RULES, view.RULES, noop.RULES, write.RULES)


def _path(b: Builder) -> tuple[str, str]:
    """A tensor, and a later one that was computed from it."""
    tracked = [name for name in b.sketch.facts if b[name].requires_grad and kind(b[name].dtype) == "f"]
    if len(tracked) > 1 and b.choices.chance(0.6):
        end = b.choices.between(1, len(tracked) - 1)
        if not any(b.sketch.facts[name].special for name in tracked):
            return b.pick(tracked[:end]), tracked[end]
    source = obtain(b, _TRACKED)
    if b[source].dim() and b.choices.chance(0.4):
        return source, _MATMUL.apply(b, source)[0]
    return source, b.let(smooth.function(b, source, like(b, source) if b.choices.chance(0.4) else None))


def _scalar(b: Builder, name: str) -> str:
    return b.let(f"{name}.sum()", name=b.name("loss")) if b[name].dim() else name


def _gradient(b: Builder, output: str, source: str, options: str) -> str:
    b.sketch.breaks_graph = True
    b.sketch.effects += 1  # it may free buffers and run hooks
    b.note(*(f"grad:{word}" for word in ("create_graph", "retain_graph", "allow_unused") if word in options))
    return b.unpack(f"torch.autograd.grad({output}, {source}{options})", [b.name("grad")])[0]


def grad(b: Builder) -> None:
    source, result = _path(b)
    options = b.pick(
        [", create_graph=True"] * 4 + [", retain_graph=True", "", ", create_graph=True, allow_unused=True"]
    )
    if b.choices.chance(0.25):
        b.note("grad:grad_outputs")
        _gradient(b, result, source, f", {like(b, result)}{options}")
    else:
        _gradient(b, _scalar(b, result), source, options)


def higher_order(b: Builder) -> None:
    source, result = _path(b)
    order = b.pick((2, 2, 3))
    for _ in range(order):
        result = _gradient(b, smooth.total(result), source, ", create_graph=True")
    b.note(f"grad:order-{order}")


def unused(b: Builder) -> None:
    source, result = _path(b)
    other = obtain(b, _TRACKED, novelty=0.5)
    b.sketch.breaks_graph = True
    b.sketch.effects += 1
    call = f"torch.autograd.grad({_scalar(b, result)}, ({source}, {other}), retain_graph=True, materialize_grads=True)"
    b.unpack(call, [b.name("grad"), b.name("grad")])


def reused_grad_outputs(b: Builder) -> None:
    """Change the cotangent after use. The gradient may alias it, and autograd may have saved it."""
    source, result = _path(b)
    seed = b.let(f"torch.ones_like({result})", Grade.EXACT, b.name("seed"))
    first = _gradient(b, result, source, f", {seed}, create_graph=True")
    b.write(f"{seed}.{b.pick(('zero_()', 'mul_(2)'))}", seed)
    if b[first].requires_grad and b.choices.chance(0.8):
        b.risk(f"torch.autograd.grad({first}.sum(), {source}, retain_graph=True)[0]")


def backward(b: Builder) -> None:
    source, result = _path(b)
    if not b[source].is_leaf:
        b.state(f"{source}.retain_grad()", effect=True)
    b.sketch.breaks_graph = b.sketch.writes_input = True
    b.state(f"{_scalar(b, result)}.backward(retain_graph=True)", effect=True)
    b.let(f"{source}.grad.clone()", name=b.name("grad"))


def _region(b: Builder, header: str) -> None:
    with b.under(header):
        for _ in range(b.choices.between(1, 2)):
            rules = b.pick(_IN_REGIONS)
            b.choices.weighted(rules, [rule.weight for rule in rules])(b)


def no_grad(b: Builder) -> None:
    obtain(b, _TRACKED)
    _region(b, b.pick(("with torch.no_grad():",) * 3 + ("with torch.set_grad_enabled(False):",)))


def enable_grad(b: Builder) -> None:
    x = obtain(b, _TRACKED)
    if b.choices.chance(0.5):
        _region(b, "with torch.enable_grad():")
        return
    with b.under("with torch.no_grad():"):
        b.let(smooth.unary(b, x))
        _region(b, "with torch.enable_grad():")


def inference_mode(b: Builder) -> None:
    x = obtain(b, Wanted("f"))
    with b.under("with torch.inference_mode():"):
        inner = b.let(smooth.unary(b, x))
    b.let(f"{inner}.clone()")
    del b.sketch.facts[inner]  # what an inference tensor refuses outside the region, compiled code need not refuse


def with_and_without_grad(b: Builder) -> None:
    """One expression twice, which a compiler may not merge."""
    expression = smooth.unary(b, obtain(b, _TRACKED))
    with b.under("with torch.no_grad():"):
        b.let(expression)
    b.let(expression)


def _intermediate(b: Builder) -> str:
    x = obtain(b, _TRACKED)
    # A hook on an input would stay there, and every further call would add another. One on a view whose base has
    # just joined a graph crashes eager (torch 2.13).
    given = any(b[x] is b.namespace[name] for name in b.sketch.parameters)
    return b.let(smooth.unary(b, x)) if given or b[x]._base is not None else x


def hook(b: Builder) -> None:
    x = _intermediate(b)
    b.state(f"{x}.register_hook(lambda grad: None if grad is None else grad * {b.pick((2, -1, 0.5))})", effect=True)
    b.sketch.breaks_graph = True
    b.let(smooth.unary(b, x))


def retain_grad(b: Builder) -> None:
    x = _intermediate(b)
    b.state(f"{x}.retain_grad()", effect=True)
    b.sketch.breaks_graph = True
    b.let(smooth.unary(b, x))
    b.sketch.unused.append(x)


def checkpoint(b: Builder) -> None:
    x = obtain(b, _TRACKED)
    block = b.name("block")
    b.define(
        f"def {block}(t, other):\n    inner = {smooth.function(b, 't')}\n"
        f"    return {smooth.binary(b, 'inner', 'other')}"
    )
    b.let(f"torch.utils.checkpoint.checkpoint({block}, {x}, {like(b, x)}, use_reentrant=False)")


RULES = [
    Production(name, build, weight, kinds="f")
    for name, build, weight in (
        ("grad", grad, 10),
        ("grad_of_grad", higher_order, 2),
        ("grad_unused", unused, 1),
        ("reused_grad_outputs", reused_grad_outputs, 2),
        ("backward", backward, 1),
        ("no_grad", no_grad, 5),
        ("enable_grad", enable_grad, 1.5),
        ("inference_mode", inference_mode, 0.5),
        ("with_and_without_grad", with_and_without_grad, 0.7),
        ("register_hook", hook, 1.5),
        ("retain_grad", retain_grad, 0.5),
        ("checkpoint", checkpoint, 2),
    )
]
