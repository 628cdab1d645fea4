"""Graph breaks, loops, branches and calls of helper functions."""

from __future__ import annotations

from fuzz.generate import smooth
from fuzz.generate.builder import Builder, Grade
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import listed, placed
from fuzz.generate.operands import Need, Wanted, like, obtain
from fuzz.generate.rules import Production

_FLOAT = Wanted("f")


def graph_break(b: Builder) -> None:
    if not b.sketch.body:
        b.let(smooth.unary(b, obtain(b, _FLOAT)))
    b.state("torch._dynamo.graph_break()")
    b.sketch.breaks_graph = True
    if b.choices.chance(0.4):
        b.let(smooth.unary(b, obtain(b, _FLOAT)))


def loop(b: Builder) -> None:
    x = obtain(b, _FLOAT)
    other = like(b, x)
    total = b.let(b.pick((f"{x}.clone()", f"0 + {x}", f"torch.zeros_like({x})")), name=b.name("total"))
    step = b.pick(
        (f"{total} = {smooth.binary(b, total, other)}", f"{total} += {other}", f"{total} = {total} + {other} * i")
    )
    b.state(f"for {'i' if step.endswith('* i') else '_'} in range({b.choices.between(2, 3)}):\n    {step}", effect=True)
    b.admit(total, Grade.ROUNDED)


def loop_over_rows(b: Builder) -> None:
    x = obtain(b, Wanted("f", (1, 3), limit=64))
    if not 1 < len(b[x]) <= 5:
        raise Rejected("too long to unroll")
    rows = b.let(f"{x}.clone()", name=b.name("rows"))
    step = b.pick((f"{rows}[i] += {rows}[i - 1]", f"{rows}[i] = {x}[i - 1] * 2", f"{rows}[i - 1].copy_({rows}[i])"))
    b.state(f"for i in range(1, {x}.size(0)):\n    {step}", effect=True)
    b.admit(rows, Grade.ROUNDED)


def rotation(b: Builder) -> None:
    """Equal buffers that swap names in a loop, which must not be taken for one."""
    x = obtain(b, Wanted("f", (1, 2)))
    form = b.pick(
        (f"torch.zeros({list(b[x].shape)}, dtype={b[x].dtype}{placed(b.profile.device)})", f"torch.zeros_like({x})")
    )
    names = [b.let(form) for _ in range(b.choices.between(2, 3))]
    update = b.pick((f"{names[0]} += {x}", f"{names[0]}[0] += {x}[0]", f"{names[0]}.add_(1)"))
    swap = f"{listed(names)} = {listed(names[-1:] + names[:-1])}"
    b.state(f"for _ in range({b.choices.between(2, 4)}):\n    {swap}\n    {update}", effect=True)
    for name in names:
        b.admit(name, Grade.ROUNDED)


def _branch(b: Builder, condition: str) -> None:
    x = obtain(b, _FLOAT)
    name = b.name()
    other = b.pick((x, smooth.unary(b, x)))
    b.state(f"if {condition}:\n    {name} = {smooth.unary(b, x)}\nelse:\n    {name} = {other}")
    b.admit(name, Grade.ROUNDED, [x])
    b.protect(name)  # on another call it may be an alias


def branch_on_shape(b: Builder) -> None:
    x = obtain(b, Wanted(ranks=(1, 5)))
    _branch(b, b.pick((f"{x}.size(0) > 2", f"{x}.size(-1) % 2 == 0", f"{x}.numel() > 6")))


def branch_on_data(b: Builder) -> None:
    x = obtain(b, Wanted("fi", need=Need.EXACT))
    b.sketch.breaks_graph = True
    _branch(b, f"{x}.sum() > 0")


def select_on_data(b: Builder) -> None:
    test, x = obtain(b, Wanted("fi", need=Need.EXACT)), obtain(b, _FLOAT)
    b.let(f"torch.where({test}.sum() > 0, {smooth.unary(b, x)}, {smooth.unary(b, x)})")


def size_arithmetic(b: Builder) -> None:
    x = obtain(b, Wanted("f", (1, 5)))
    b.let(
        b.pick(
            (
                f"{x} * {x}.size(0)",
                f"{x}[: {x}.size(0) // 2 + 1]",
                f"{x}.reshape({x}.size(0), -1)",
                f"{x} + {x}.numel()",
            )
        ),
        Grade.EXACT,
    )


def item(b: Builder) -> None:
    source, x = obtain(b, Wanted("f", need=Need.EXACT, tracked=False)), obtain(b, _FLOAT)
    number = b.name("number")
    b.state(f"{number} = {source}.sum().item()")
    b.sketch.breaks_graph = True
    b.let(f"{x} * {number}")


def data_dependent_shape(b: Builder) -> None:
    x = obtain(b, Wanted("fi", (1, 3), Need.GIVEN))
    b.sketch.breaks_graph = True
    b.let(
        b.pick((f"{x}[{x} > 0]", f"{x}.masked_select({x} < 1)", f"({x} > 0).nonzero()", f"{x}.detach().unique()")),
        Grade.EXACT,
    )


def helper(b: Builder) -> None:
    x = obtain(b, _FLOAT)
    name = b.name("helper")
    disabled = not (b.scripted or b.profile.exported) and bool(b.sketch.body) and b.choices.chance(0.4)
    b.sketch.breaks_graph |= disabled
    b.define("@torch.compiler.disable\n" * disabled + f"def {name}(s, t):\n    return {smooth.binary(b, 's', 't')}")
    b.let(f"{name}({x}, {like(b, x)})")


RULES = [
    Production("graph_break", graph_break, 8, kinds="f"),
    Production("loop", loop, 2, script=True, kinds="f"),
    Production("loop_over_rows", loop_over_rows, script=True, kinds="f"),
    Production("loop_rotation", rotation, 0.6, script=True, kinds="f"),
    Production("branch_on_shape", branch_on_shape, script=True, kinds="f"),
    Production("branch_on_data", branch_on_data, kinds="f"),
    Production("select_on_data", select_on_data, 0.5, script=True, kinds="f"),
    Production("size_arithmetic", size_arithmetic, script=True, kinds="f"),
    Production("item", item, 0.5, kinds="f"),
    Production("data_dependent_shape", data_dependent_shape, kinds="fi"),
    Production("helper", helper, script=True, kinds="f"),
]
