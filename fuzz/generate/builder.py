"""A program under construction, which has been run in eager as far as it has been written.

Rules read real shapes, strides, aliases and autograd state from it. For each tensor it also keeps `Facts`: what a
compiler may legitimately do differently, which decides the operators that the tensor may meet. A rule that cannot go
on raises `Rejected`, and `attempt` undoes what it did.
"""

from __future__ import annotations

import contextlib
import copy
import enum
import re
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from types import CodeType
from typing import Any, TypeVar

import torch
import torch.utils.checkpoint

from fuzz.generate import eager, memory
from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import Literal, kind, listed
from fuzz.generate.profile import Profile

T = TypeVar("T")

MAX_ELEMENTS = 8192  # in any tensor that a program names
MAX_MAGNITUDE = 1e4  # of any finite float that it computes
_WORD = re.compile(r"(?<![.\w\"])[A-Za-z_]\w*(?![=\w])")


class Grade(enum.IntEnum):
    """How firmly a tensor's values are fixed. A result is never firmer than its operands."""

    GIVEN = 0  # the values of inputs, at most moved about: order and signs survive halving the inputs
    EXACT = 1  # computed without rounding, so every correct compiler gets the same bits
    ROUNDED = 2


@dataclass(frozen=True)
class Facts:
    grade: Grade
    special: bool = False  # may hold NaN or infinity
    laid_out: bool = False  # an input or a view of one, so its strides are specified
    readonly: bool = False  # a write would be undefined, as when it or its base overlaps itself


@dataclass(frozen=True)
class Step:
    text: str
    code: CodeType
    headers: tuple[str, ...] = ()  # the `with` lines that it stands under


@dataclass
class Sketch:
    """Everything that `Builder.attempt` can undo."""

    definitions: list[Step] = field(default_factory=list)  # top level
    setup: list[Step] = field(default_factory=list)  # make_inputs
    body: list[Step] = field(default_factory=list)  # program
    parameters: list[str] = field(default_factory=list)
    literals: list[Literal] = field(default_factory=list)  # behind the parameters whose values are free
    layers: list[str] = field(default_factory=list)  # the top-level modules
    facts: dict[str, Facts] = field(default_factory=dict)  # the tensors that rules may use
    unused: list[str] = field(default_factory=list)  # results, containers among them, that nothing has read yet
    kept: list[str] = field(default_factory=list)  # results to return even if something reads them
    features: set[str] = field(default_factory=set)
    settings: dict[str, object] = field(default_factory=dict)  # that the program needs
    drive: str = ""  # the lines of a caller that it needs, in which `run(...)` passes every input
    effects: int = 0  # steps that changed something which existed before them
    delicate: bool = False  # well defined only for these values, shapes and layouts
    entangled: bool = False  # a write reads a tensor, so other aliasing could make the two overlap
    writes_input: bool = False
    breaks_graph: bool = False
    single_backward: bool = False  # a backward has effects, so a trial one would spoil the next
    fails: bool = False  # the last statement raises in eager

    def copy(self) -> Sketch:
        return Sketch(**{name: copy.copy(value) for name, value in vars(self).items()})


@dataclass(frozen=True)
class Theme:
    """What most inputs of one program have in common, so that they fit together."""

    dtype: str
    sizes: tuple[int, ...]
    tracking: float  # the chance that an input requires grad
    oddity: float  # the chance that an input has an unusual layout or history
    special: bool  # whether inputs may hold NaN and infinity
    is_cell: bool = False  # its operands are new inputs, and no later statement needs its result to fit


class Builder:
    def __init__(self, choices: Choices, profile: Profile, theme: Theme) -> None:
        self.choices = choices
        self.profile = profile
        self.theme = theme
        self.sketch = Sketch()
        self.namespace: eager.Namespace = {"torch": torch}
        self.sealed = False  # the parameters are fixed, so new tensors are constants in the body
        self.reserved: set[str] = set()  # names in text that the builder has not run
        self.headers: tuple[str, ...] = ()
        self.limit = MAX_ELEMENTS  # of a new input

    @property
    def scripted(self) -> bool:
        return self.profile.dialect == "script"

    def __getitem__(self, name: str) -> torch.Tensor:
        tensor: torch.Tensor = self.namespace[name]
        return tensor

    def name(self, *stems: str) -> str:
        """A name that is not in use: the first free stem, or else a stem with a number."""
        candidates = (f"{stem}{n if n > 1 else ''}" for n in range(1, 1000) for stem in stems or "abcdefghkmnpqrs")
        name = next(name for name in candidates if name not in self.namespace and name not in self.reserved)
        self.namespace[name] = None
        return name

    def pick(self, items: Sequence[T]) -> T:
        if not items:
            raise Rejected("nothing to choose from")
        return self.choices.pick(items)

    def find(self, suits: Callable[[str], bool]) -> str | None:
        """A tensor that suits, if there is one. Unread results come first, so that statements form chains."""
        names = [name for name in self.sketch.facts if suits(name)]
        if not names:
            return None
        weights = [(4 if name in self.sketch.unused else 1) * _interest(self[name].numel()) for name in names]
        return self.choices.weighted(names, weights)

    def mentioned(self, text: str) -> list[str]:
        return [word for word in dict.fromkeys(_WORD.findall(text)) if word in self.sketch.facts]

    def aliases(self, name: str) -> list[str]:
        return [other for other in self.sketch.facts if memory.shared(self[other], self[name])]

    def note(self, *features: str) -> None:
        self.sketch.features.update(features)

    def attempt(self, rule: Callable[[Builder], object]) -> bool:
        """Apply a rule, or leave no trace of it."""
        before, names = self.sketch.copy(), dict(self.namespace)
        try:
            rule(self)
        except Rejected:
            changed = self.sketch.effects != before.effects
            self.sketch = before
            self.namespace.clear()
            self.namespace.update(names)
            if changed:
                for step in (*before.definitions, *before.setup, *before.body):
                    eager.execute(step.code, self.namespace)
            return False
        return True

    @contextlib.contextmanager
    def under(self, header: str) -> Iterator[None]:
        """Put the statements of this block under a `with` line."""
        outer, self.headers = self.headers, (*self.headers, header)
        try:
            yield
        finally:
            self.headers = outer

    def evaluate(self, expression: str) -> Any:
        """The value of an expression without effects, which does not join the program."""
        scratch = dict(self.namespace)
        eager.execute(eager.prepare(f"_ = {expression}"), scratch)
        return scratch["_"]

    def protect(self, name: str) -> str:
        """Keep every write away from this tensor and from its views."""
        self.sketch.facts[name] = replace(self.sketch.facts[name], readonly=True)
        return name

    def define(self, text: str) -> None:
        """Add a top-level definition."""
        self._run(self.sketch.definitions, text, ())

    def prepare(self, text: str) -> None:
        """Add a statement to `make_inputs`."""
        self._run(self.sketch.setup, text, ())

    def state(self, text: str, effect: bool = False) -> None:
        """Add a statement to the program. `effect` says that it changes something which exists."""
        self.sketch.effects += effect
        self._run(self.sketch.body, text, self.headers)
        if effect:
            with eager.running():  # some views raise at every use once their base has been written to
                _ = [self[name].grad_fn for name in self.sketch.facts]
        read = _WORD.findall(text)
        self.sketch.unused = [name for name in self.sketch.unused if name not in read]

    def let(self, expression: str, grade: Grade = Grade.ROUNDED, name: str | None = None) -> str:
        """Add `name = expression`, for a tensor."""
        return self.unpack(expression, [name or self.name()], grade, bare=True)[0]

    def unpack(self, expression: str, names: list[str], grade: Grade = Grade.ROUNDED, bare: bool = False) -> list[str]:
        """Add `a, b = expression`, for a sequence of tensors."""
        target = listed(names) if bare or len(names) > 1 else f"({names[0]},)"
        operands = self.mentioned(expression)
        self.state(f"{target} = {expression}")
        for name in names:
            self.admit(name, grade, operands)
        return names

    def risk(self, expression: str) -> None:
        """Add `name = expression` even if eager rejects it, in which case the program ends there."""
        name = self.name()
        self.sketch.effects += 1
        try:
            self.state(f"{name} = {expression}")
        except Rejected:
            self.sketch.body.append(Step(f"{name} = {expression}", eager.prepare("pass"), self.headers))
            self.sketch.unused = [name]
            self.sketch.fails = True
        else:
            self.admit(name, Grade.ROUNDED, self.mentioned(expression))

    def admit(self, name: str, grade: Grade, operands: Sequence[str] = ()) -> None:
        """Offer a tensor that the body has bound to later rules and to the `return`."""
        tensor = self.namespace[name]
        if not isinstance(tensor, torch.Tensor) or tensor.numel() > MAX_ELEMENTS or tensor.dim() > 5:
            raise Rejected("not a tensor of a usable size")
        with eager.running():  # some tensors, such as autograd's lazy zeros, have no storage to ask about
            tensor.untyped_storage().data_ptr()
        bases = [self.sketch.facts[other] for other in self.sketch.facts if memory.shared(self[other], tensor)]
        viewed = [self.sketch.facts[other] for other in operands if memory.shared(self[other], tensor)]
        facts = self._derive(tensor, grade, operands)
        self.sketch.facts[name] = replace(
            facts,
            laid_out=grade is Grade.GIVEN and any(base.laid_out for base in viewed),
            readonly=memory.overlaps_itself(tensor) or any(base.readonly for base in viewed or bases),
        )
        self.sketch.unused.append(name)

    def write(self, text: str, target: str, grade: Grade = Grade.EXACT, elementwise: bool = False) -> None:
        """Add a statement that changes the values of `target`, unless its outcome would be undefined.

        An operand must lie apart from the target or, if the statement is `elementwise`, exactly on it.
        """
        if self.sketch.facts[target].readonly:
            raise Rejected("a write through a tensor that overlaps itself")
        operands = self.mentioned(text)
        if not elementwise and _WORD.findall(text).count(target) > 1:
            raise Rejected("the target is also an operand")
        for name in operands:
            if name == target:
                continue
            self.sketch.entangled = True
            if memory.shared(self[name], self[target]):
                if not (
                    memory.apart(self[name], self[target])
                    or (elementwise and memory.coincide(self[name], self[target]))
                ):
                    raise Rejected("an operand overlaps the target")
                self.sketch.delicate = True
                self.note("write:reads-own-storage")
        self.forbid_overflow(text, target, self[target].dtype)
        unread = target in self.sketch.unused
        self.state(text, effect=True)
        self.taint(target, self._derive(self[target], max(grade, Grade.EXACT), operands))
        aliases = self.aliases(target)
        if len(aliases) > 1:
            self.note("write:through-view")
        if unread or not any(name in self.sketch.parameters for name in aliases):
            self.sketch.unused.append(self.choices.pick(aliases))

    def taint(self, target: str, written: Facts) -> None:
        """Record that such values now stand in the storage of `target`."""
        for name in self.aliases(target):
            old = self.sketch.facts[name]
            if (kind(self[name].dtype) == "i") != (kind(self[target].dtype) == "i"):
                raise Rejected("a view of another dtype would expose the bits of computed floats")
            self.sketch.facts[name] = replace(
                old, grade=max(old.grade, written.grade), special=old.special or written.special
            )
            if name in self.sketch.parameters:
                self.sketch.writes_input = True
                self.note("write:input")

    def forbid_overflow(self, text: str, result: str, dtype: torch.dtype) -> None:
        """Reject a statement whose signed integer `result` is out of range when computed in float64."""
        if kind(dtype) != "i" or dtype is torch.uint8:
            return
        shadow = dict(self.namespace)
        shadow.update({name: self[name].detach().real.to(torch.float64, copy=True) for name in self.mentioned(text)})
        self.sketch.delicate = True
        try:
            eager.execute(eager.prepare(text), shadow)
        except Rejected:
            return  # operators that take no floats, such as the bitwise ones, do not grow their operands
        limit = min(torch.iinfo(dtype).max * 0.75, 2**40)  # with room for what halved float inputs would give
        if any(wide.numel() and wide.double().abs().max() > limit for wide in eager.tensors(shadow[result])):
            raise Rejected("signed overflow")

    def _derive(self, tensor: torch.Tensor, grade: Grade, operands: Sequence[str]) -> Facts:
        known = [self.sketch.facts[name] for name in operands]
        special = any(facts.special for facts in known)
        letter = kind(tensor.dtype)
        if grade is Grade.EXACT and letter == "h":
            grade = Grade.ROUNDED
        if grade is not Grade.GIVEN and letter in "fhc" and not special and tensor.numel():
            with eager.running():
                largest = float(tensor.detach().abs().max())
            if not largest <= MAX_MAGNITUDE:
                raise Rejected("too large or not finite")
            if grade is Grade.EXACT and not _has_spare_bits(tensor.detach(), largest):
                grade = Grade.ROUNDED
        if special and tensor.requires_grad:
            raise Rejected("whether a NaN reaches a gradient depends on how the derivative is written")
        return Facts(max([grade, *(facts.grade for facts in known)]), special and letter in "fhc")

    def _run(self, steps: list[Step], text: str, headers: tuple[str, ...]) -> None:
        whole = text
        for header in reversed(headers):
            whole = f"{header}\n{textwrap.indent(whole, '    ')}"
        step = Step(text, eager.prepare(whole), headers)
        eager.execute(step.code, self.namespace)
        steps.append(step)


def _interest(elements: int) -> float:
    """Little can go wrong with one element, where chains of reductions end. Vector code needs many."""
    return 0.15 if elements < 2 else 1 if elements < 64 else 4


def _has_spare_bits(tensor: torch.Tensor, largest: float) -> bool:
    """Whether the values are short enough that no order of computing them in float32 will have rounded."""
    return not tensor.is_complex() and largest <= 512 and not (tensor * 4096).frac().any()
