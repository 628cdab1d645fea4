"""Further inputs for a program that is already compiled, and what came of them. No torch here."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from harness.verdict import Result

_MAKER = re.compile(r"^def make_inputs\(\):\n(?: .*\n)+", re.MULTILINE)
_TRACKING = re.compile(r"\.requires_grad_\(\)|, requires_grad=True")


@dataclass(frozen=True)
class Further:
    """Other expressions for some of the names that a generated `make_inputs` binds."""

    kind: str
    expressions: Mapping[str, str]
    differentiated: bool = True  # whether a NaN reaches a gradient depends on how the derivative is written
    resized: bool = False

    def maker(self, source: str) -> str:
        """Its tensors require grad as the first did, so that they pass the same guards."""
        return re.sub(
            r"(?m)^    (\w+) = (.*)", lambda m: f"    {m[1]} = {self.expressions.get(m[1], m[2])}", _maker(source)
        )

    def changes(self, source: str) -> bool:
        maker = _maker(source)
        return any(f"\n    {name} = " in maker for name in self.expressions)

    def cases(self, source: str, bakes: bool = False) -> list[str]:
        """The case with these inputs for its own, and then called with them after its first.

        A kernel can be wrong only at a size that it was not built for, and a target that `bakes` at other values too.
        """
        maker = self.maker(source)
        own = source.replace(_maker(source), maker if self.differentiated else _TRACKING.sub("", maker))
        first = _maker(source).replace("make_inputs()", "drive(run, inputs)").replace("    return (", "    run(")
        is_second = (self.resized or bakes) and "def drive" not in source
        return [own, *[f"{own}\n\n{first}    return run(*inputs)\n"] * is_second]


def _maker(source: str) -> str:
    found = _MAKER.search(source)
    assert found
    return found[0]


@dataclass(frozen=True)
class Swept:
    result: Result  # on the case's own inputs
    suspects: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # for each that ran, the subjects that differ
    seconds: float = 0.0  # of CPU time, on the further inputs
