"""Generates one case file from a source of choices and a profile.

The result depends on nothing else but the torch release. A case that is not `meant_to_fail` has run in eager from its
final text, with its caller. No global state of torch is left changed.
"""

from __future__ import annotations

import contextlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import torch

from fuzz.cases import syntax
from fuzz.generate import catalogue, eager, exporting, grid, inputs
from fuzz.generate.blocks import drafting
from fuzz.generate.builder import MAX_ELEMENTS, Builder, Sketch
from fuzz.generate.callers import Call, as_drive, write_drive
from fuzz.generate.catalogue import Section
from fuzz.generate.cells import programs as cells
from fuzz.generate.choices import Choices, RandomChoices
from fuzz.generate.eager import Rejected
from fuzz.generate.further import further_inputs
from fuzz.generate.literals import listed, tupled
from fuzz.generate.profile import (
    APART,
    CELLS,
    DIALECTS,
    DTYPES,
    EXPORTED,
    FAMILIES,
    OF_BLOCKS,
    OPERATORS,
    PATTERNS,
    PYTHON,
    PYTHON_FAMILY,
    Profile,
)
from fuzz.generate.python import programs as python
from fuzz.generate.rendering import render, statements
from fuzz.generate.settings import choose_settings
from harness.errors import UserError, suggest
from harness.further import Further
from harness.observe import gpu

MAX_STATEMENTS = 100
_ATTEMPTS, _WANTING = 200, 20  # after the first few, what the profile wants is taken to be impossible
_FURTHER = (0, 0, 0, 0, 0, 1, 2)  # rules of the grammar of tensors that follow a block
# A block is made of large operators, whose results at the edges nothing specifies.
_FURTHER_VALUES = {"compile": grid.VALUES[1:], CELLS: grid.VALUES[1:], PATTERNS: (grid.ONE_SIGN,)}
_NOTHING = "No program can be built from these families, operators, dtypes, sizes and weights together"


@dataclass(frozen=True)
class Generated:
    source: str
    features: frozenset[str]  # such as "family:view", "op:unbind", "input:strided" and "caller:other_shapes"
    meant_to_fail: bool
    further: tuple[Further, ...] = ()
    parts: tuple[grid.Part, ...] = ()  # of a program of cells


def generate(choices: Choices, profile: Profile) -> Generated:
    if profile.dialect in EXPORTED:
        profile = replace(profile, dialect="compile", exported=profile.dialect)
    if profile.exported and not profile.is_narrowed:
        profile = replace(profile, weights={**exporting.WEIGHTS, **profile.weights})
    sections, dialect = catalogue.menu(profile), profile.dialect
    if dialect != "script" and not (dialect in APART and profile.allows(dialect)):
        others = [] if sections else [name for name in APART if profile.allows(name)]
        dialect = choices.pick(others) if others else "compile"
    if sections or dialect in APART:
        with eager.isolated(profile.device):
            for attempt in range(_ATTEMPTS):
                wanted = profile.wanted if attempt < _WANTING else ()
                with contextlib.suppress(Rejected):
                    return _attempt(choices, replace(profile, dialect=dialect, wanted=wanted), sections)
    raise UserError(f"{_NOTHING} in the '{profile.dialect}' dialect. Allow more of them.")


def _attempt(choices: Choices, profile: Profile, sections: Sequence[Section]) -> Generated:
    if profile.dialect == PYTHON:
        source, rules = python.write_case(choices, profile.weights, profile.wanted)
        return Generated(source, frozenset({PYTHON_FAMILY, *(f"op:{name}" for name in rules)}), False)
    if profile.dialect == CELLS:
        sketch, outputs, parts = cells.write(choices, profile)
        if not (parts or profile.cells):
            raise Rejected("eager takes none of these cells")
        source = render(sketch, tupled(outputs), {}) if parts else ""
        return Generated(source, frozenset(sketch.features), False, _further(choices, profile, sketch), parts)
    if profile.dialect not in OF_BLOCKS:
        b = _write_program(choices, profile, sections)
        return _with_further(b, _finish(b))
    with drafting.surroundings(profile.device):
        for b in drafting.programs(choices, profile):
            for _ in range(choices.pick(_FURTHER) if sections and not b.sketch.drive else 0):
                extend(b, choices.weighted(sections, [section.weight for section in sections]))
            with contextlib.suppress(Rejected):
                made = _finish(b)
                if profile.dialect == OPERATORS and not made.meant_to_fail:  # a second round must stay in the domain
                    eager.rehearse(made.source, only_finite="input:special" not in made.features, halved=True)
                return _with_further(b, made)
    raise Rejected("eager takes no form of this block")


def _with_further(b: Builder, made: Generated) -> Generated:
    if made.meant_to_fail or "family:random" in made.features:
        return made
    resizable = bool(made.features & {"setting:dynamic", "setting:export.batch"})
    resizable = resizable and not syntax.TRUSTING.search(made.source)
    return replace(made, further=_further(b.choices, b.profile, b.sketch, resizable))


def _further(choices: Choices, profile: Profile, sketch: Sketch, resizable: bool = False) -> tuple[Further, ...]:
    kinds = _FURTHER_VALUES.get(profile.dialect, ())
    return further_inputs(choices, sketch.literals, statements(sketch.body), kinds, profile.further, resizable)


def validate(profile: Profile) -> None:
    """Raise `UserError` for an unknown name, a number out of range, or a profile that can build nothing."""
    operators = [rule.name for rules in catalogue.RULES.values() for rule in rules]
    _check_names("dialect", [profile.dialect], DIALECTS)
    _check_names("family", profile.families, (*FAMILIES, *APART))
    _check_names("operator", profile.operators, operators)
    _check_names("dtype", profile.dtypes, DTYPES)
    _check_names("family or operator in weights", profile.weights, [*FAMILIES, *APART, *operators])
    for name, weight in profile.weights.items():
        if not (math.isfinite(weight) and weight >= 0):
            raise UserError(f"The weight of '{name}' must be zero or more, not {weight}.")
    for size in profile.sizes:
        if not 0 <= size <= MAX_ELEMENTS:
            raise UserError(f"A size must be from 0 to {MAX_ELEMENTS}, not {size}.")
    low, high = profile.statements
    if not 1 <= low <= high <= MAX_STATEMENTS:
        raise UserError(f"statements must be a minimum and a maximum from 1 to {MAX_STATEMENTS}, not {low} and {high}.")
    gpu.require(profile.device)
    generate(RandomChoices(0), profile)


def _check_names(what: str, names: Iterable[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            raise UserError(f"Unknown {what}: '{name}'.{suggest(name, known)}")


def extend(b: Builder, section: Section, longest: int = MAX_STATEMENTS) -> bool:
    """Try to add one rule of this family, within `longest` statements in all."""
    rule = section.draw(b.choices)

    def apply(b: Builder) -> None:
        effects = b.sketch.effects
        rule(b)
        if len(b.sketch.body) > longest:
            raise Rejected("too long")
        b.note(f"family:{section.family}", f"op:{rule.name}")
        if b.sketch.effects != effects and not (b.sketch.fails or b.sketch.single_backward):
            # The rule may have overwritten or freed something that a backward needs.
            tracked = [b[name] for name in b.sketch.facts]
            eager.gradients([b[name] for name in b.sketch.unused if name in b.sketch.facts], tracked)

    return b.attempt(apply)


def _write_program(choices: Choices, profile: Profile, sections: Sequence[Section]) -> Builder:
    b = Builder(choices, profile, inputs.choose_theme(choices, profile))
    weights = catalogue.swarm(choices, sections)
    low, high = profile.statements
    length = choices.between(low, high)
    asked = catalogue.only(sections, profile.wants("op"))
    for _ in range(10 * length + 10):
        if len(b.sketch.body) >= length or b.sketch.fails:
            break
        if b.sketch.parameters and choices.chance(b.theme.oddity / 3):
            b.attempt(_offer_alias)
        is_due = asked and choices.chance(0.3 if b.sketch.features.intersection(profile.wanted) else 0.7)
        extend(b, choices.pick(asked) if is_due else choices.weighted(sections, weights), high)
    if not b.sketch.parameters or not (1 if b.sketch.fails else low) <= len(b.sketch.body) <= high:
        raise Rejected("the wrong length")
    return b


def _offer_alias(b: Builder) -> None:
    if len(b.sketch.parameters) >= 4:
        raise Rejected("enough inputs")
    b.sketch.unused.append(inputs.alias(b))


def _choose_outputs(b: Builder) -> list[str]:
    """What nothing has read, so that no statement is dead, and sometimes tensors from further back."""
    sketch = b.sketch
    if sketch.fails or sketch.drive:
        return sketch.unused
    outputs = list(dict.fromkeys([*sketch.kept, *sketch.unused]))
    if b.choices.chance(0.15):  # later operators would hide an intermediate's dtype, layout and aliasing
        outputs += [name for name in sketch.facts if name not in (*outputs, *sketch.parameters)][-4:]
    related = [other for name in outputs if name in sketch.facts for other in b.aliases(name) if other not in outputs]
    if related and b.choices.chance(0.2):
        outputs.append(b.pick(related))
    elif sketch.facts and (not outputs or b.choices.chance(0.12)):
        outputs.append(b.pick(list(sketch.facts)))
    if not outputs:
        raise Rejected("nothing to return")
    return outputs


def describe(b: Builder, outputs: Sequence[str], given: Sequence[object]) -> Call:
    """The program as a caller sees it, when it returns these names and `make_inputs` gives these values."""
    reached = {name: "out" if len(outputs) == 1 else f"out[{at}]" for at, name in enumerate(outputs)}
    tensors = {text: b[name] for name, text in reached.items() if isinstance(b.namespace[name], torch.Tensor)}
    writable = tuple(
        text for name, text in reached.items() if name in b.sketch.facts and not b.sketch.facts[name].readonly
    )
    return Call(
        b, dict(zip(b.sketch.parameters, given, strict=True)), tensors, writable, len(tensors) == len(outputs) > 1
    )


def _finish(b: Builder) -> Generated:
    sketch, choices = b.sketch, b.choices
    outputs = _choose_outputs(b)
    returned = listed(outputs)
    wrapped = len(outputs) > 1 and not (b.scripted or sketch.drive) and choices.chance(0.05)
    if wrapped:
        returned = b.pick((f"[{returned}]", "{" + listed([f'"{name}": {name}' for name in outputs]) + "}"))
    if wrapped or any(isinstance(b.namespace[name], list | tuple | dict) for name in outputs):
        b.note("returns:container")
    settings = choose_settings(b)
    as_module = choices.chance(0.8) if b.profile.exported else bool(sketch.layers) and choices.chance(0.6)
    as_module |= "export.signatures" in settings
    if as_module:
        b.note("program:module")

    def text(drive: str) -> str:
        if b.profile.exported and as_module:
            return exporting.as_module(b, render(sketch, returned, settings, drive))
        return render(sketch, returned, settings, drive, as_module)

    needed = as_drive(sketch.parameters, [sketch.drive]) if sketch.drive else ""
    source = text(needed)
    if b.profile.exported and exporting.UNSUPPORTED.search(statements(sketch.body)):
        raise Rejected("export takes no `backward`, and promises nothing for a private higher-order operator")
    if not (outputs and sketch.parameters):
        raise Rejected("nothing goes in, or nothing comes out")
    if sketch.fails:
        return Generated(source, frozenset(sketch.features), meant_to_fail=True)
    only_finite, of_blocks = "input:special" not in sketch.features, b.profile.dialect in OF_BLOCKS
    pieces = (
        "several-outputs" in sketch.features
        and sum(name in sketch.facts and b[name].requires_grad for name in outputs) > 1
    )
    share = 1 if b.profile.wants("caller") else 0.1 if of_blocks else 0.8 if pieces else 0.34
    if not (wrapped or needed) and choices.chance(share):
        scratch: eager.Namespace = {"torch": torch}
        for step in (*sketch.definitions, *sketch.setup):
            eager.execute(step.code, scratch)
        call = describe(b, outputs, [scratch[name] for name in sketch.parameters])
        for _ in range(2):
            try:
                caller, drive = write_drive(call, exporting.callers(b, settings) if b.profile.exported else None)
                driven = text(drive)
                eager.rehearse(driven, only_finite=only_finite)
            except Rejected:
                continue
            return Generated(driven, frozenset({*sketch.features, f"caller:{caller}"}), meant_to_fail=False)
    eager.rehearse(source, only_finite=only_finite)
    return Generated(source, frozenset(sketch.features), meant_to_fail=False)
