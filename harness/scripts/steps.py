"""Observes each compiled call and each backward of a script, and holds it against the reference's.

Every call starts from the reference's numbers. Otherwise an optimizer would soon make a difference of mere rounding.
"""

from __future__ import annotations

import contextlib
import re
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import torch

from harness import failures, supervision
from harness.observe import gpu, modes
from harness.observe.caller import is_leaf
from harness.observe.contents import Named, Part, named_tensors, walk
from harness.observe.loading import reseed, stream_position
from harness.observe.observation import Observation, Reader
from harness.observe.snapshots import overwrite, snapshot
from harness.oracles.compare import compare, unread
from harness.oracles.numbers import is_identical
from harness.oracles.undefined import is_plain
from harness.scripts import gaps, surroundings
from harness.scripts.plan import MAX_BYTES, MAX_CALLS, Call, Plan, Record, Role, Step
from harness.targets import flags
from harness.targets.base import CannotTake
from harness.verdict import Severity, Stage, root


class Enough(BaseException):
    """Ends the script. No `except Exception` may catch it."""


class _OurMistake(BaseException):
    """Must not pass for an error of the script's."""


@dataclass
class _Stored:
    step: Step
    before: dict[str, torch.Tensor] = field(default_factory=dict)
    generators: list[torch.Tensor] = field(default_factory=list)
    observation: Observation = field(default_factory=Observation)


@dataclass
class Steps:
    plan: Plan
    around: Callable[[], contextlib.AbstractContextManager[Any]]  # is entered for each
    refusal: Callable[[BaseException], str]  # why an error is only what `fullgraph` asked for
    record: Record = field(default_factory=Record)
    is_busy: bool = False
    _bytes: int = 0
    _raised: Exception | None = None
    _seen: dict[int, tuple[int, str, torch.Tensor]] = field(default_factory=dict)  # leaves, with their call and name

    @contextlib.contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if error is not self._raised:
                raise _OurMistake from error
            raise

    def call(self, call: Call, program: Any, run: Callable[..., Any], args: Any, kwargs: dict[str, Any]) -> Any:
        record, limit = self.record, self.plan.calls or self.plan.script.calls
        is_full = not limit and self.plan.script.path and self._bytes > MAX_BYTES  # a case comes to an end by itself
        if len(record.calls) >= (limit or MAX_CALLS) or is_full:
            raise Enough
        if torch._C._functorch.maybe_current_level() is not None:
            raise CannotTake(f"cannot be captured: a call under a torch.func transform, at {surroundings.here()}")
        record.calls.append(call)

        def parts() -> list[Part]:
            roots = {"inputs": args, **{f"inputs[{key!r}]": value for key, value in kwargs.items()}}
            roots |= surroundings.held_by(program)
            found = [_as_typed(part) for name, value in roots.items() for part in walk(name, value)]
            # Tied weights and optimizers name a parameter again. The shortest name is the one that its user knows.
            names = {id(part.value): part.name for part in sorted(found, key=lambda part: -len(part.name))}
            return [p for p in found if not isinstance(p.value, torch.nn.Parameter) or names[id(p.value)] == p.name]

        at_first = {part.name: part for part in parts()}
        given = {name: part.value for name, part in at_first.items() if isinstance(part.value, torch.Tensor)}
        for name, tensor in reversed(named_tensors(at_first.values())):
            if tensor.requires_grad and is_leaf(tensor):
                self._seen[id(tensor)] = len(record.calls), name, tensor
        given |= {f"{name}.grad": t.grad for name, t in given.items() if is_leaf(t) and t.grad is not None}

        def read(reader: Reader, out: Any) -> None:
            outputs, others = list(walk("out", out)) if reader.stage is Stage.CALL else [], parts()
            reader.read(outputs)
            reader.read(others, at_first=at_first)
            reader.read_aliasing(outputs + others)

        return self._step(Stage.CALL, given, lambda: run(*args, **kwargs), read)

    def backward(self, run: Callable[[], Any]) -> Any:
        def read(reader: Reader, returned: Any) -> None:
            for number, gradient in enumerate(returned or ()):
                place = reader.note(f"gradients[{number}]", "value", snapshot(gradient))
                reader.observation.gradients.add(place)
                reader.note(place.subject, "requires_grad", gradient is not None and gradient.requires_grad)
            for name, leaf in () if returned else self._leaves():
                reader.note(name, "grad", snapshot(leaf.grad))

        return self._step(Stage.BACKWARD, {}, run, read)

    def returned(self, out: Any) -> None:
        """From a case's `drive`."""
        self._step(Stage.CALLER, {}, lambda: out, lambda reader, _: reader.read(walk("out", out), lambda _: False))

    def _leaves(self) -> Named:
        latest = len(self.record.calls)
        found = {id(t): (name if at == latest else f"(call {at}) {name}", t) for at, name, t in self._seen.values()}
        for name, tensor in surroundings.variables():
            if tensor.requires_grad and is_leaf(tensor):
                found.setdefault(id(tensor), (name, tensor))
        return list(found.values())

    def _step(
        self, stage: Stage, given: dict[str, torch.Tensor], run: Callable[[], Any], read: Callable[[Reader, Any], None]
    ) -> Any:
        plan, number = self.plan, len(self.record.steps)
        step = Step(len(self.record.calls), stage, surroundings.here())
        reference = self._begin(number, step, given)
        self.record.steps.append(step)
        reader = Reader(Observation(streams=[stream_position()]), step.call, stage)
        try:
            with self._running(number, reader):
                out = run()
        except Exception as error:  # the program under test runs here
            self._raised, failure = error, failures.describe(error)
            if self.record.calls[-1].settings.get("fullgraph") and (refusal := self.refusal(error)):
                raise CannotTake(f"{refusal}, which fullgraph forbids: {failure.message[:160]}") from None
            reader.note("", "raised", failure)
            *_, (frame, _) = traceback.walk_tb(error.__traceback__)
            if stage is Stage.CALL and surroundings.is_users(frame.f_code.co_filename):  # all before it has happened
                read(replace(reader, stage=Stage.AFTER_ERROR), None)
            self._end(number, reference, reader.observation)
            raise
        reader.note("", "raised", None)
        reader.observation.streams.append(stream_position())
        if plan.role is not Role.GRAPHS:
            read(reader, out)
        self._end(number, reference, reader.observation)
        return out

    @contextlib.contextmanager
    def _running(self, number: int, reader: Reader) -> Iterator[None]:
        self.is_busy, before = True, modes.read()
        supervision.enter(f"#{number}")
        try:
            with gpu.synchronised(), self.around():
                yield
        finally:
            self.is_busy = False
            supervision.enter("eager")
            for expression, value in modes.read().items():
                place = reader.note("torch", expression, value)
                reader.observation.untouched.update([place] * (value == before.get(expression)))

    def _begin(self, number: int, step: Step, given: dict[str, torch.Tensor]) -> _Stored:
        plain = {name: tensor for name, tensor in given.items() if is_plain(tensor)}
        generators = [torch.default_generator, *(torch.cuda.default_generators if torch.cuda.is_initialized() else ())]
        if self.plan.role is Role.REFERENCE:
            copies = {id(tensor): snapshot(tensor) for tensor in {id(t): t for t in plain.values()}.values()}
            before = {name: copy for name, t in plain.items() if isinstance(copy := copies[id(t)], torch.Tensor)}
            return _Stored(step, before, [generator.get_state() for generator in generators])
        file = self.plan.folder / f"step-{number}"
        reference: _Stored | None = torch.load(file, mmap=True, weights_only=False) if file.exists() else None
        pairs = [(t, reference.before[name]) for name, t in plain.items() if reference and name in reference.before]
        is_same_step = reference and (reference.step.call, reference.step.stage) == (step.call, step.stage)
        if not (reference and is_same_step and all((t.shape, t.dtype) == (old.shape, old.dtype) for t, old in pairs)):
            self.record.doubts.append(f"the script goes another way than in eager: at {step.line}")
            raise Enough
        for tensor, old in pairs:
            if not is_identical(tensor.detach().cpu(), old):
                with torch.inference_mode(tensor.is_inference()):
                    overwrite(tensor, old)
        for generator, state in zip(generators, reference.generators, strict=False):
            generator.set_state(state.clone())
        if self.plan.role is Role.REDRAWN:
            reseed(self.plan.trial * MAX_CALLS + number)
        return reference

    def _end(self, number: int, reference: _Stored, seen: Observation) -> None:
        plan, record, eager = self.plan, self.record, reference.observation
        if plan.role is Role.REFERENCE:
            self._store(number, reference, seen)
        elif plan.role is Role.TARGET:
            record.doubts += unread(eager, seen)
            record.compared += len(eager.facts.keys() & seen.facts.keys())
            has_own_random = not flags.read("inductor.fallback_random")
            record.drew_other_numbers |= eager.draws and (has_own_random or eager.streams[1:] != seen.streams[1:])
            for difference in compare(eager, seen):
                place = difference.place
                record.differences[number, place] = difference
                record.gaps[number, place] = gaps.between(eager.at(place), seen.at(place), beyond_tolerance=True)
            plain = (d for key, d in record.differences.items() if not record.gaps[key].is_slight)
            if plan.script.in_haste and any(d.severity is Severity.WRONG_RESULT for d in plain):
                record.was_cut_short = True
                raise Enough
        for at, place in plan.wanted:
            if at == number and place in seen.facts:
                record.gaps[at, place] = gaps.between(eager.at(place), seen.at(place), beyond_tolerance=False)
        if plan.wanted and number >= max(at for at, _ in plan.wanted):
            raise Enough

    def _store(self, number: int, stored: _Stored, seen: Observation) -> None:
        """Most of a model is as it was before the call, and is kept once."""
        for place, fact in seen.facts.items():
            if isinstance(fact, torch.Tensor):
                old = stored.before.get(place.subject + ".grad" * (place.aspect == "grad"))
                if old is not None and is_identical(old, fact):
                    seen.facts[place] = old
                elif place.stage is Stage.BACKWARD or root(place.subject) == "out":
                    self.record.numbers.append((number, place))
        stored.observation = seen
        torch.save(stored, file := self.plan.folder / f"step-{number}")
        self._bytes += file.stat().st_size


def _as_typed(part: Part) -> Part:
    """`layers[0]`, where a walk says `getattr(layers, '0')`."""
    name, count = part.name, 1
    while count:
        name, count = re.subn(r"getattr\(([^()]*), '(\d+)'\)", r"\1[\2]", name)
    return replace(part, name=name)
