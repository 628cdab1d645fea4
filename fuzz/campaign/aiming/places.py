"""For each part of torch, the targets on which a fault in it shows, and the dialects that are likeliest to reach it.

Running a line is not enough: `aot_eager` runs a decomposition only for its shapes, so its values are never seen there.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from fuzz.generate.profile import CELLS, COSTLY, EXPORTED, FEATURES, MODULES, OPERATORS, PATTERNS, PYTHON
from harness.targets import LADDER

TENSORS = "compile"
DYNAMO, AOT, DECOMPOSED, INDUCTOR = LADDER
EXPORT, AOTI = EXPORTED
SCREEN = "screen"  # Inductor's
_UNLIKELY = 0.03


class Place(NamedTuple):
    files: str  # a pattern; an operator has no file
    targets: Mapping[str, float]
    dialects: Mapping[str, float]
    infers: float = 0.0  # the share of its faults that lie in the shapes and dtypes that it works out

    def chance(self, dialect: str) -> float:
        return self.dialects.get(dialect, _UNLIKELY * (dialect != PYTHON))


_OF_OPERATORS = {CELLS: 1, OPERATORS: 0.8, TENSORS: 0.5, FEATURES: 0.1}
_PLACES = (
    Place(r"torch/_?export/", {EXPORT: 1}, {EXPORT: 1, MODULES: 1, FEATURES: 0.3, OPERATORS: 0.3}),
    Place(r"torch/_inductor/(package/|.*aoti)", {AOTI: 1}, {AOTI: 1, MODULES: 1, FEATURES: 0.3, OPERATORS: 0.3}),
    Place(
        r"torch/_inductor/(fx_passes/|pattern_matcher|freezing|constant_folding)",
        {INDUCTOR: 0.6, SCREEN: 1},
        {PATTERNS: 1, TENSORS: 0.2, FEATURES: 0.2},
    ),
    Place(r"torch/_inductor/mkldnn", {INDUCTOR: 1}, {PATTERNS: 1, FEATURES: 0.1}),
    Place(r"torch/_inductor/kernel/(conv|b?mm)\.", {INDUCTOR: 1}, {**_OF_OPERATORS, FEATURES: 0.6, COSTLY: 0.2}),
    Place(
        r"torch/_inductor/.*(cpp_wrapper|template|gemm|kernel/|select_alg)", {INDUCTOR: 1}, {COSTLY: 1, TENSORS: 0.3}
    ),
    Place(
        r"torch/(_inductor/decomposition|_decomp/|_refs/|_prims)", {DECOMPOSED: 1, INDUCTOR: 0.25}, _OF_OPERATORS, 0.2
    ),
    Place(r"torch/_inductor/lowering", {INDUCTOR: 1}, _OF_OPERATORS),
    Place(r"torch/_inductor/", {INDUCTOR: 1}, {TENSORS: 1, CELLS: 0.6, FEATURES: 0.4, PATTERNS: 0.3, OPERATORS: 0.15}),
    Place(r"torch/_dynamo/", {DYNAMO: 1, AOT: 0.6}, {PYTHON: 1, TENSORS: 0.3, FEATURES: 0.3}),
    Place(r"torch/_functorch/", {AOT: 1, DECOMPOSED: 0.2, INDUCTOR: 0.1}, {TENSORS: 1, FEATURES: 0.5, PYTHON: 0.15}),
    Place(r"torch/(_meta_registrations|_subclasses/)", {AOT: 1, INDUCTOR: 0.7}, _OF_OPERATORS, 0.7),
    Place(
        r"torch/(utils/_sympy/|fx/experimental/sym)", {AOT: 0.6, INDUCTOR: 1}, {FEATURES: 1, TENSORS: 0.4, PYTHON: 0.2}
    ),
    Place(r"torch/", {DYNAMO: 0.3, AOT: 1, INDUCTOR: 0.7}, {TENSORS: 0.6, FEATURES: 1, PYTHON: 0.5, CELLS: 0.1}),
    Place(r"$", {DECOMPOSED: 1, INDUCTOR: 1}, _OF_OPERATORS, 0.2),
    Place(r"", {}, {CELLS: 1, TENSORS: 1, OPERATORS: 0.2, FEATURES: 0.2}),  # a backend's own
)


def place_of(file: str) -> Place:
    return next(place for place in _PLACES if re.match(place.files, file))


def targets_for(files: Iterable[str]) -> tuple[str, ...]:
    """Of a run that names none."""
    wanted = {target for file in files for target in place_of(file).targets}
    return tuple(target for target in (*LADDER, *EXPORTED) if target in wanted)
