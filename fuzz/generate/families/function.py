"""Custom `autograd.Function`s. Their derivatives are not the true ones, so a compiler that ignores them shows."""

from __future__ import annotations

import textwrap

from fuzz.generate import smooth
from fuzz.generate.builder import Builder
from fuzz.generate.operands import Wanted, like, obtain
from fuzz.generate.rules import Production

_TRACKED = Wanted("f", tracked=True)


def _define(b: Builder, stem: str, **methods: tuple[str, ...]) -> str:
    """Define a Function. Each method is given as its parameters and then the lines of its body."""
    name = b.name(stem)
    parts = [
        f"@staticmethod\ndef {method}({parameters}):\n" + textwrap.indent("\n".join(lines), "    ")
        for method, (parameters, *lines) in methods.items()
    ]
    b.define(f"class {name}(torch.autograd.Function):\n" + textwrap.indent("\n\n".join(parts), "    "))
    return name


def saving(b: Builder) -> None:
    x = obtain(b, _TRACKED)
    saved = b.pick(("t", "result"))
    name = _define(
        b,
        "Saving",
        forward=("ctx, t", f"result = {smooth.unary(b, 't')}", f"ctx.save_for_backward({saved})", "return result"),
        backward=("ctx, grad", "(saved,) = ctx.saved_tensors", f"return grad * ({smooth.unary(b, 'saved')})"),
    )
    b.let(f"{name}.apply({x})")


def passing(b: Builder) -> None:
    x = obtain(b, _TRACKED)
    name = _define(
        b,
        "Passing",
        forward=("ctx, t", f"return {b.pick(('t', 't.view_as(t)', 't.clone()', 't.detach()'))}"),
        backward=("ctx, grad", f"return {b.pick(('-grad', 'grad * 2', 'grad'))}"),
    )
    b.let(f"{name}.apply({x})")


def two_outputs(b: Builder) -> None:
    x = obtain(b, _TRACKED)
    marked = b.choices.chance(0.6)
    name = _define(
        b,
        "Pair",
        forward=(
            "ctx, t",
            f"side = {smooth.unary(b, 't')}",
            *["ctx.mark_non_differentiable(side)"] * marked,
            "return t * 2, side",
        ),
        backward=("ctx, grad, side_grad", "return grad * 3" + " + side_grad" * (not marked)),
    )
    b.unpack(f"{name}.apply({x})", [b.name(), b.name()])


def dirty(b: Builder) -> None:
    x = b.let(smooth.unary(b, obtain(b, _TRACKED)))
    name = _define(
        b,
        "Dirty",
        forward=("ctx, t", "t.mul_(2)", "ctx.mark_dirty(t)", "return t"),
        backward=("ctx, grad", "return grad * 3"),
    )
    b.sketch.breaks_graph = True
    b.sketch.effects += 1
    b.let(f"{name}.apply({x})")


def writing_backward(b: Builder) -> None:
    x = obtain(b, _TRACKED)
    log = b.let(f"{x} * 3", name=b.name("log"))
    name = _define(
        b,
        "Logging",
        forward=("ctx, t, log", "ctx.save_for_backward(log)", f"return {smooth.unary(b, 't')}"),
        backward=(
            "ctx, grad",
            "(log,) = ctx.saved_tensors",
            f"log.{b.pick(('add_', 'copy_'))}(grad)",
            "return grad * 2, None",
        ),
    )
    b.let(f"{name}.apply({x}, {log})")
    del b.sketch.facts[log]  # nothing else may read it: when a backward would see the write is unspecified
    b.sketch.unused.append(log)
    b.sketch.single_backward = True


def transformed(b: Builder) -> None:
    x = obtain(b, Wanted("f", (1, 2), limit=12))
    name = _define(
        b,
        "Custom",
        forward=("t", f"return {smooth.unary(b, 't')}"),
        setup_context=("ctx, inputs, output", "pass"),
        backward=("ctx, grad", "return grad * 3"),
        jvp=("ctx, tangent", "return tangent * 5"),
    )
    b.sketch.breaks_graph = True
    if b.choices.chance(0.5):
        b.unpack(f"torch.func.jvp({name}.apply, ({x},), ({like(b, x)},))", [b.name(), b.name("tangent")])
    else:
        b.let(f"torch.func.grad(lambda t: {name}.apply(t).sum())({x})")


RULES = [
    Production("function_saving", saving, 3, kinds="f"),
    Production("function_passing", passing, 2, kinds="f"),
    Production("function_two_outputs", two_outputs, 2, kinds="f"),
    Production("function_dirty", dirty, kinds="f"),
    Production("function_writing_backward", writing_backward, kinds="f"),
    Production("function_transformed", transformed, 2, kinds="f"),
]
