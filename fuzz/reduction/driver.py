"""Runs the passes until none helps or the budget is spent. The best case so far is always at hand."""

from __future__ import annotations

import ast
import functools
import itertools
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from fuzz.cases import languages, syntax
from fuzz.cases.checker import Checker
from fuzz.reduction import containers, definitions, forms, inputs, loops, operators, outline, spellings, statements
from fuzz.reduction.proposal import Pass, Subject
from fuzz.reduction.python import consequences, expressions, homes, slicing
from fuzz.reduction.python import statements as python
from fuzz.reduction.refitting import refitted
from harness import case
from harness.targets import lookup
from harness.verdict import Difference, Kind, Result, Verdict

BUDGET = 120.0  # seconds
_BATCH = 4  # candidates whose kernels Inductor builds together
_REWRITES = 5  # switched off in turn
_LONG_PATTERN, _NO_PATTERNS = 4, {"inductor.pattern_matcher": False}
_INTERCHANGEABLE = (Kind.VALUE, Kind.MUTATION, Kind.STRUCTURE)  # as signs of one wrong step in Python

OPENING: tuple[Pass, ...] = (forms.module_to_function, forms.name_inputs, forms.call_directly)
# Cheap and drastic ones first.
CUTTING: tuple[Pass, ...] = (
    outline.drop_settings,
    outline.drop_caller,
    outline.drop_outputs,
    outline.flatten_outputs,
    outline.drop_dead_code,
    outline.return_earlier,
    statements.unwrap,
    statements.delete,
    statements.bypass,
    statements.turn_into_inputs,
    inputs.detach_from_sources,
)
_OTHER_OPERATORS = (operators.use_stand_ins, refitted(operators.use_stand_ins), statements.turn_into_transposed_inputs)
_SHRINKING = (inputs.shrink_shapes, inputs.shrink_each_shape)
_OTHER_SHAPES = (*_SHRINKING, *map(refitted, _SHRINKING))
SIMPLIFYING: tuple[Pass, ...] = (
    outline.use_plainer_settings,
    containers.drop_items,
    loops.unroll,
    statements.inline_helpers,
    spellings.free_submodules,
    spellings.split_layers,
    spellings.inline_modules,
    spellings.hoist_inputs,
    spellings.merge_twin_inputs,
    spellings.move_views_inside,
    operators.simplify_lambdas,
    operators.peel_lambdas,
    operators.write_out_of_place,
    inputs.make_all_plain,
    *_OTHER_OPERATORS,
    spellings.detach_for_data,
    spellings.select_pieces,
    operators.drop_arguments,
    operators.shrink_constants,
    inputs.untrack,
    inputs.simplify_dtypes,
    *_OTHER_SHAPES,
    definitions.drop_members,
    definitions.simplify_weights,
    definitions.drop_unread_parameters,
    inputs.simplify_values,
)
# An edit can hand these operators what they do not check, or leave a subclass's hook that breaks its protocol.
_EASILY_SPOILT = re.compile(rf"{syntax.TRUSTING.pattern}|torch\.ops\.|def __torch_(function|dispatch)__")
_OTHER_OPERANDS = (
    inputs.make_all_plain,
    operators.shrink_constants,
    inputs.simplify_dtypes,
    *_OTHER_SHAPES,
    definitions.simplify_weights,
    inputs.simplify_values,
)

# For a case about Python. They come before the others, which follow only if it is about tensors too.
PYTHON_CUTTING: tuple[Pass, ...] = (outline.drop_settings, outline.drop_caller, python.delete_runs, python.unwrap)
PYTHON_SIMPLIFYING: tuple[Pass, ...] = (
    forms.module_to_function,
    homes.open_closure,
    homes.move_inside,
    homes.free_attributes,
    homes.free_defaults,
    homes.start_in_first_state,
    homes.part_from_unread_inputs,
    python.inline_calls,
    homes.take_out_of_holders,
    homes.take_attributes_out_of_holders,
    expressions.use_literals,
    expressions.take_parts,
    consequences.return_parts,
    python.drop_items,
    expressions.shorten_twins,
    python.drop_starred_parameters,
    python.drop_idle_constructors,
    expressions.use_stand_ins,
    expressions.use_plain_sums,
    expressions.use_plain_containers,
    expressions.use_plain_iterators,
    expressions.use_plain_calls,
    expressions.use_plain_breaks,
)


@dataclass
class Reduction:
    checker: Checker
    target: str
    source: str
    difference: Difference
    wanted: Callable[[Difference], bool]
    budget: float = BUDGET
    valid_only: bool = True
    tries: int = 1  # more for a bug that shows only sometimes
    on_progress: Callable[[str], None] = lambda source: None
    met: list[tuple[str, Difference]] = field(default_factory=list)  # other differences, seen on the way
    rewrite: str = ""  # of Inductor's pattern matcher, without which the case is cured
    _results: dict[str, Result] = field(default_factory=dict)
    _screenings: dict[str, Result] = field(default_factory=dict)
    _specified: dict[str, bool] = field(default_factory=dict)
    _cures: set[frozenset[str]] = field(default_factory=set)
    _adopted: set[str] = field(default_factory=set)
    _tolerated: frozenset[str] | None = None  # what a Python case left unspecified from the start
    _deadline: float = field(init=False)

    def __post_init__(self) -> None:
        self._deadline = time.monotonic() + self.budget
        self._adopted.add(self.source)

    @property
    def spent(self) -> bool:
        return time.monotonic() > self._deadline

    @property
    def result(self) -> Result:
        """All that the best case so far shows."""
        self.shown([self.source])
        return self._results[self.source]

    @property
    def constructs(self) -> frozenset[str]:
        """Of Python, on a rung that interprets it."""
        interprets = lookup(self.target).interprets
        return languages.gathered(self.checker.call(languages.PROBE, self.source) if interprets else None)

    @property
    def shows_on_screen(self) -> bool:
        is_steady = self.tries == 1 and self.difference.kind not in (Kind.CRASH, Kind.HANG)
        return bool(lookup(self.target).screen and is_steady and self.on_screen().shown([self.source])[0])

    def on_screen(self) -> Reduction:
        checker = replace(self.checker, screened=True)
        trial = replace(self, checker=checker, met=[], on_progress=lambda source: None, _results=self._screenings)
        trial._adopted, trial._cures, trial._deadline = set(self._adopted), set(self._cures), self._deadline
        return trial

    def screened(self, step: Callable[[Reduction], None]) -> None:
        """Takes the step on the target's screen if the bug shows there, and if the result then holds on the target."""
        if self.shows_on_screen:
            step(trial := self.on_screen())
            if found := self.shown([trial.source])[0]:
                self.source, self.difference, self._cures = trial.source, found, trial._cures
                self._adopted |= trial._adopted
                self.on_progress(self.source)
                return
        step(self)

    def find_rewrite(self) -> None:
        """The latest one that cures the case when it is switched off. Earlier ones may only have paved its way."""
        applied = self.result.rewrites if self.target == "inductor" else ()
        if self.rewrite not in applied:
            results = ((name, self.checker.check_without(self.source, name)) for name in applied[:_REWRITES])
            compiling = ((name, r) for name, r in results if r and not r.raises_unlike(self.difference))
            self.rewrite = next((name for name, r in compiling if not any(map(self.wanted, r.unaccepted))), "")

    def cut(self) -> None:
        if self._tolerated is None and languages.is_python(self.constructs):
            self._tolerated = self._unspecified(self.source)
            self._advance(functools.partial(slicing.keep_relevant, difference=self.difference), 0)
            self.apply(*PYTHON_CUTTING)
            while self.apply(*PYTHON_SIMPLIFYING) | self.apply(*PYTHON_CUTTING):
                pass
        if self._is_about_tensors():
            self.apply(*OPENING, forms.flatten)
            while self.apply(*CUTTING):
                pass

    def shrink(self) -> None:
        """Leaves one operation in each statement; `polish` makes that pleasant to read."""
        self.cut()
        while self._is_about_tensors() and (self.apply(*self._simplifying()) or self._retry_cures()):
            self.cut()

    def polish(self) -> None:
        self._deadline = max(self._deadline, time.monotonic() + self.budget / 4)
        self._adopted = {self.source}
        of_tensors = self._is_about_tensors()
        while self.apply(forms.inline if of_tensors else expressions.inline_variables):
            pass
        self._deadline = max(self._deadline, time.monotonic() + self.budget / 4)  # or the passes' own names would stay
        self.apply(*[python.rename] * (self._tolerated is not None), *[forms.rename] * of_tensors)

    def retarget(self, target: str) -> None:
        self.target, self._results, self._cures, self.rewrite = target, {}, set(), ""
        self._deadline = time.monotonic() + self.budget

    def branch(self, wanted: Callable[[Difference], bool], budget: float, source: str = "") -> Reduction:
        """A reduction from here towards other differences. It shares what is already known of the candidates."""
        return replace(
            self, source=source or self.source, wanted=wanted, budget=budget, met=[], rewrite="", _adopted=set()
        )

    def apply(self, *passes: Pass) -> bool:
        """Returns whether any of the passes helped."""
        before = self.source
        for each in passes:
            position: int | None = 0
            while position is not None and not self.spent:
                position = self._advance(each, position)
        return self.source != before

    def shown(self, sources: Sequence[str]) -> list[Difference | None]:
        """For each case, the wanted difference if it has one."""
        for attempt in range(self.tries):
            due = [s for s in dict.fromkeys(sources) if s not in self._results or (attempt and not self._wanted_in(s))]
            for source in due[:] if self._tolerated is not None else ():
                if self._unspecified(source) - (self._tolerated or frozenset()):
                    self._results[source] = Result(self.target, Verdict.INVALID)
                    due.remove(source)
            checker = self.checker.impatient() if self._has_met_a_hang() else self.checker
            for source, result in zip(due, checker.check_all(due, self.target, self.valid_only), strict=True):
                self._results[source] = result
                # An edit can leave a backward that is nonsense, and what a compiler makes of that is no bug.
                is_sound = not (result.eager_backward_raised or _EASILY_SPOILT.search(source))
                is_sound &= checker is self.checker or not _hangs(result)
                if result.unaccepted and not self._wanted_in(source) and is_sound:
                    self.met.append((source, result.unaccepted[0]))
        return [self._wanted_in(source) for source in sources]

    def keeps_to_domain(self, candidate: str) -> bool:
        """An edit can hand an extreme value to an operator, such as a stand-in's sum, whose result is then open."""
        return self._tolerated is not None or self._is_specified(candidate) or not self._is_specified(self.source)

    def _has_met_a_hang(self) -> bool:
        """Then many edits hang, as when they free a loop. A build of kernels may only have been slow."""
        is_quick = self.difference.kind is not Kind.HANG and not self.checker.builds_kernels(self.target)
        return is_quick and any(map(_hangs, self._results.values()))

    def _is_specified(self, source: str) -> bool:
        if source not in self._specified:
            self._specified[source] = self.checker.is_specified(source)
        return self._specified[source]

    def subject(self) -> Subject:
        return Subject(self.source, self.checker.call)

    def _simplifying(self) -> list[Pass]:
        # A rewrite wants the very operators of its pattern, and trying others in their place is half of the work.
        skipped: list[Pass] = [*_OTHER_OPERATORS] if self.rewrite or self._needs_patterns() else []
        skipped += _OTHER_OPERANDS if syntax.TRUSTING.search(self.source) else ()
        return [each for each in SIMPLIFYING if each not in skipped]

    def _needs_patterns(self) -> bool:
        """Where one rewrite is switched off another may step in, and a rewrite's check can raise before it applies."""
        if self.target != "inductor" or case.count_statements(self.source) < _LONG_PATTERN:
            return False
        without = outline.with_settings(self.source, case.settings(case.parse(self.source)) | _NO_PATTERNS)
        return not self.shown([without])[0]

    def _is_about_tensors(self) -> bool:
        return self._tolerated is None or not languages.is_python(self.constructs)

    def _unspecified(self, source: str) -> frozenset[str]:
        found: frozenset[str] | None = self.checker.call("fuzz.cases.unspecified:reasons", source)
        return frozenset({"it kills its process"}) if found is None else found

    def _retry_cures(self) -> bool:
        """What cured a larger case nearly always cures this one. The exceptions would leave it short of minimal."""
        self._cures.clear()
        return self.apply(outline.drop_settings, outline.drop_caller, statements.unwrap, statements.delete)

    def _wanted_in(self, source: str) -> Difference | None:
        shown = self._results[source].unaccepted
        found = next(filter(self.wanted, shown), None)
        if self._tolerated is not None and self.difference.kind in _INTERCHANGEABLE:
            found = found or next((d for d in shown if d.kind in _INTERCHANGEABLE), None)
        # A caller's second round is a poor way to spell one more call.
        is_later = found and self._tolerated is not None and found.place.round > self.difference.place.round
        return None if is_later and "def drive" in source else found

    def _advance(self, each: Pass, start: int) -> int | None:
        """Adopts the first good proposal from `start` on, and returns its position.

        The next search starts there, since the proposals before it have just failed on nearly the same case.
        """
        numbered = itertools.islice(enumerate(each(self.subject())), start, None)
        groups = ((k, (p,) if isinstance(p, str) else p) for k, p in numbered)
        unseen = (
            (k, texts)
            for k, texts in groups
            if texts[0] not in self._adopted and self._edit(texts[0]) not in self._cures
            if _subclass_forms(texts[0]) <= _subclass_forms(self.source)
        )
        width = _BATCH if self.checker.builds_kernels(self.target) and not self.checker.screened else 1
        while not self.spent and (batch := list(itertools.islice(unseen, width))):
            for (position, texts), found in zip(batch, self.shown([texts[0] for _, texts in batch]), strict=True):
                if found and self.keeps_to_domain(texts[0]) and all(self.shown(texts[1:])):
                    self.source, self.difference = texts[0], found
                    self._adopted.add(self.source)
                    self.on_progress(self.source)
                    return position
                if not found and self._results[texts[0]].verdict is Verdict.AGREE:
                    self._cures.add(self._edit(texts[0]))
        return None

    def _edit(self, candidate: str) -> frozenset[str]:
        """An edit that cures a case also cures what is cut from it, so none is compiled twice."""
        before, after = set(self.source.splitlines()), set(candidate.splitlines())
        edit = {f"-{line}" for line in before - after} | {f"+{line}" for line in after - before}
        return frozenset(edit or [candidate])


def _subclass_forms(source: str) -> set[tuple[type, ...]]:
    """What only a renaming leaves as it is. Any other edit may set the methods of a traced subclass at odds."""
    classes = syntax.traced_subclasses(case.parse(source)) if "__tensor_flatten__" in source else []
    return {tuple(map(type, ast.walk(node))) for node in classes}


def _hangs(result: Result) -> bool:
    return any(difference.kind is Kind.HANG for difference in result.unaccepted)
