"""Statements that change a tensor's shape, storage or autograd flags in place, but none of its values."""

from __future__ import annotations

from dataclasses import replace

from fuzz.generate import inputs, memory
from fuzz.generate.arguments import Arguments
from fuzz.generate.builder import Builder, Grade
from fuzz.generate.eager import Rejected
from fuzz.generate.operands import Need, Wanted, obtain
from fuzz.generate.rules import INEXACT, Production


def _restate(b: Builder, x: str, text: str) -> None:
    unread = x in b.sketch.unused
    b.state(text, effect=True)
    if any(b[name] is b[x] for name in b.sketch.parameters):
        b.sketch.writes_input = True
        b.sketch.entangled = True
    if unread or x not in b.sketch.parameters:
        b.sketch.unused.append(x)


def _subject(b: Builder, wanted: Wanted) -> Arguments:
    return Arguments(b, obtain(b, wanted), wanted)


def transpose(b: Builder) -> None:
    a = _subject(b, Wanted(ranks=(2, 5), writable=True))
    _restate(b, a.x, f"{a.x}.t_()" if a.rank == 2 else f"{a.x}.transpose_({a.dim}, {a.other_dim})")


def unsqueeze(b: Builder) -> None:
    a = _subject(b, Wanted(ranks=(0, 3), writable=True))
    if b.choices.chance(0.3):  # through a name that may or may not be the same object
        a.x = b.let(f"{a.x}.{a.pick('contiguous()', f'to({a.x}.dtype)', 'detach()')}", Grade.GIVEN)
    _restate(b, a.x, f"{a.x}.squeeze_()" if 1 in a.shape else f"{a.x}.unsqueeze_({a.new_dim})")


def resize(b: Builder) -> None:
    a = _subject(b, Wanted(ranks=(1, 4), need=Need.LAID_OUT, tracked=False, writable=True))
    if not b[a.x].is_contiguous():
        raise Rejected("the new shape could reach elements outside the tensor")
    _restate(b, a.x, f"{a.x}.resize_({a.pick([a.numel], [a.numel // 2], [1, a.numel])})")


def _rebind(b: Builder, form: str, tracked: bool | None) -> None:
    a = _subject(b, Wanted("fhi", tracked=tracked))
    shape = a.shape if b.choices.chance(0.7) else inputs.choose_shape(b, (1, 2))
    source = obtain(b, Wanted(shape=shape, dtype=a.dtype, tracked=False), novelty=0.3)
    if memory.shared(b[source], b[a.x]):
        raise Rejected("nothing would change")
    _restate(b, a.x, form.format(a.x, source))
    b.sketch.delicate = b.sketch.entangled = True
    for name in b.sketch.facts:
        if b[name] is b[a.x]:
            b.sketch.facts[name] = replace(b.sketch.facts[source], laid_out=False)


def detach(b: Builder) -> None:
    x = obtain(b, Wanted(INEXACT, tracked=True))
    _restate(b, x, f"{x}.detach_()")


def require_grad(b: Builder) -> None:
    x = obtain(b, Wanted("f"))
    if b[x].requires_grad or b.choices.chance(0.5):
        x = b.let(f"{x}.detach()", Grade.GIVEN)
    _restate(b, x, b.pick((f"{x}.requires_grad_()", f"{x}.requires_grad_(True)", f"{x}.requires_grad = True")))


def _before_anything_is_saved(b: Builder) -> None:
    """Changes through `.data` hide from the version counter, so a gradient would depend on what autograd saved."""
    if b.sketch.body and any(b[name].requires_grad for name in b.sketch.facts):
        raise Rejected("autograd may have saved this tensor")


def assign_data(b: Builder) -> None:
    _before_anything_is_saved(b)
    _rebind(b, "{}.data = {}", tracked=None)


def write_data(b: Builder) -> None:
    _before_anything_is_saved(b)
    a = _subject(b, Wanted("fh"))
    b.sketch.delicate = True
    b.write(f"{a.x}.data.{a.pick('mul_(2)', 'add_(1)', 'clamp_(-1, 1)')}", a.x)


RULES = [
    Production("transpose_", transpose, 3, script=True),
    Production("unsqueeze_", unsqueeze, 3, script=True),
    Production("resize_", resize),
    Production("set_", lambda b: _rebind(b, "{}.set_({})", tracked=False), kinds="fhi"),
    Production("assign_data", assign_data, kinds="fhi"),
    Production("detach_", detach, kinds=INEXACT),
    Production("requires_grad_", require_grad, 2, kinds="f"),
    Production("write_data", write_data, kinds="fh"),
]
