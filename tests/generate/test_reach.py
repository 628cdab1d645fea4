"""The default profile reaches each feature, and each of the patterns that the project starts from."""

from __future__ import annotations

import re
from collections.abc import Callable

import pytest

from fuzz.generate.callers import CALLERS
from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import DTYPES, FAMILIES, Profile
from fuzz.generate.programs import Generated, generate

FEATURES = [
    *(f"family:{family}" for family in FAMILIES),
    *(f"dtype:{dtype}" for dtype in DTYPES),
    *(f"caller:{caller.__name__}" for caller, _, _ in CALLERS),
    *(f"input:{name}" for name in ("leaf", "non-leaf", "strided", "offset", "expanded", "transposed", "channels-last")),
    *(f"input:{name}" for name in ("same-object", "overlapping", "scalar", "empty", "0-d", "wide", "special")),
    *(f"grad:{name}" for name in ("create_graph", "retain_graph", "allow_unused", "grad_outputs", "order-3")),
    *(f"write:{name}" for name in ("input", "through-view", "reads-own-storage")),
    *(f"setting:{name}" for name in ("dynamic", "fullgraph", "dynamo.trace_autograd_ops")),
    *(
        f"op:{name}"
        for name in ("setitem", "augmented", "out", "scatter_", "foreach", "set_", "resize_", "assign_data")
    ),
    *(f"op:{name}" for name in ("backward", "no_grad", "enable_grad", "inference_mode", "register_hook", "checkpoint")),
    *(f"op:{name}" for name in ("func_nested", "forward_ad", "graph_break", "loop", "branch_on_data", "dict")),
    "several-outputs",
    "returns:container",
    "program:module",
]


def returned(program: Generated) -> set[str]:
    line = re.search(r"return (.*)\n\n\n(?:program = .*\n\n\n)?def make_inputs", program.source)
    assert line
    return set(re.findall(r"\w+", line[1]))


def backward_per_view(program: Generated) -> bool:
    pieces = re.findall(r"(\w+(?:, \w+)+) = [wvu]\d?\.(?:unbind|split|chunk|split_with_sizes)\(", program.source)
    return (
        "caller:backward_from_each" in program.features
        and "backward()" in program.source
        and any(len(returned(program) & set(names.split(", "))) > 1 for names in pieces)
    )


def create_graph_through_matmul(program: Generated) -> bool:
    pattern = r"= (\w+) @ \w+\n(?:.*\n)?.*autograd\.grad\(\w+, \1, .*create_graph=True"
    return bool(re.search(pattern, program.source))


def list_returned(program: Generated) -> bool:
    return "parts" in returned(program) and bool(re.search(r"parts = \[.*\b[wvu]\b", program.source))


def jacobian_with_graph(program: Generated) -> bool:
    return "jacobian:create_graph" in program.features


def reused_grad_outputs(program: Generated) -> bool:
    return "op:reused_grad_outputs" in program.features


def test_every_feature_is_reached(programs: list[Generated]) -> None:
    reached = {feature for program in programs for feature in program.features}
    assert [feature for feature in FEATURES if feature not in reached] == []


@pytest.mark.parametrize(
    "pattern", [backward_per_view, create_graph_through_matmul, list_returned, jacobian_with_graph, reused_grad_outputs]
)
def test_founding_pattern_is_common(programs: list[Generated], pattern: Callable[[Generated], bool]) -> None:
    assert sum(map(pattern, programs)) >= len(programs) / 300


def test_shares(programs: list[Generated]) -> None:
    assert 0.01 < sum(program.meant_to_fail for program in programs) / len(programs) < 0.05
    assert 0.28 < sum("def drive" in program.source for program in programs) / len(programs) < 0.42
    assert len({program.source for program in programs}) == len(programs)


@pytest.mark.parametrize(
    ("dtypes", "call"), [(("uint8", "int8", "int16", "int32", "int64"), r"x\.amin\(-?1"), (("uint8",), r"x\.amin\(1\)")]
)
def test_integer_reductions_reach_the_row_minimum_of_wide_bytes(dtypes: tuple[str, ...], call: str) -> None:
    profile = Profile(families=("reduction",), dtypes=dtypes)
    wide = r"x = \(torch\.arange\(\d+\)\.reshape\(\d+, \d\d\).*uint8"
    sources = (generate(RandomChoices(seed), profile).source for seed in range(3000))
    assert any(re.search(call, source) and re.search(wide, source) for source in sources)
