"""Runs one case on one target, in this process, and judges it."""

from __future__ import annotations

import contextlib
import functools
import types
import warnings
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import torch

from harness import case, supervision
from harness.observe import caller, gc_timing, gpu
from harness.observe.loading import loaded
from harness.observe.observation import Observation
from harness.oracles import circumstances, premises
from harness.oracles.arbitration import Hearing, Unjudged, arbitrate
from harness.oracles.compare import compare, unread
from harness.oracles.witnesses import Witnesses
from harness.rules import Rule, shipped_rules, with_rule
from harness.targets import flags, lookup, registry
from harness.targets.base import CannotTake, Compiled, Target
from harness.targets.dynamo import Backend
from harness.verdict import Difference, Result, Stage, Verdict, root

_CASE_MISTAKES = ("NameError", "UnboundLocalError")
Sequel = Callable[[types.ModuleType, Compiled], None]  # runs after the target's rounds, if its calls returned
Around = Callable[[], contextlib.AbstractContextManager[Any]]  # is entered for the target's rounds


def check(
    source: str,
    target: str,
    rules: tuple[Rule, ...] | None = None,
    device: str = "cpu",
    backend: Backend | str | None = None,
    valid_only: bool = False,
    while_compiled: Sequel | None = None,
    around_target: Around = contextlib.nullcontext,
) -> Result:
    """`backend` replaces the one that `target` names. `valid_only` spares the target a program that eager rejects."""
    on_device = contextlib.nullcontext() if device == "cpu" else torch.device(device)
    with warnings.catch_warnings(action="ignore"), on_device, gpu.without_tf32(), gc_timing.at_fixed_moments(source):
        try:
            record = replace(lookup(target), backend=backend) if backend else lookup(target)
            rules = shipped_rules() if rules is None else rules
            with flags.kept():
                return _check(source, record, rules, valid_only, while_compiled, around_target)
        except case.InvalidCase as error:
            return Result(target, Verdict.INVALID, reason=str(error))
        except CannotTake as refusal:
            return Result(target, Verdict.INCONCLUSIVE, reason=str(refusal))


def _check(
    source: str, record: Target, rules: tuple[Rule, ...], valid_only: bool, sequel: Sequel | None, around: Around
) -> Result:
    target, settings = record.name, case.settings(case.parse(source))
    notices = flags.review(settings)
    witnesses = Witnesses(source, record.rounds)
    supervision.enter("eager")
    with flags.kept():
        eager = witnesses.eager()
    for failure in eager.failures().values():
        if failure.type in _CASE_MISTAKES or (failure.type == "TypeError" and "positional argument" in failure.message):
            raise case.InvalidCase(f"eager raised {failure.type}: {failure.message}")
    eager_raised = any(place.round == 1 and place.stage is not Stage.BACKWARD for place in eager.failures())
    if valid_only and eager_raised:
        return Result(target, Verdict.INCONCLUSIVE, reason="eager rejects the program", eager_raised=True)

    promise = premises.promise(source, settings, record)
    observed, compiled = _observe_target(source, record, settings, sequel, around)
    hearing = Hearing(
        eager, observed, witnesses, compiled, lambda more: _observe_target(source, record, settings | more)[0]
    )
    differences, doubts, left_out = _judge(hearing, target, rules, promise)
    if promise.no_gradients and any(eager.roots.values()):
        left_out.append(f"gradients are not compared: {promise.no_gradients}")
    verdict, reason = Verdict.AGREE, ""
    if any(not d.rule for d in differences):
        verdict = Verdict.DIVERGE
    elif doubts:
        verdict, reason = Verdict.INCONCLUSIVE, doubts[0]
    elif differences:
        verdict = Verdict.ACCEPTED
    elif not compiled.operators:
        verdict, reason = Verdict.INCONCLUSIVE, "nothing was compiled: the whole program ran in eager"
    return Result(
        target,
        verdict,
        tuple(differences),
        reason,
        notices=notices,
        left_out=tuple(dict.fromkeys(left_out)),
        graphs=compiled.graphs,
        operators=compiled.operators,
        compared=len(eager.facts.keys() & observed.facts.keys()),
        ladder=compiled.seen_below or record.below,
        rewrites=tuple(dict.fromkeys(reversed(compiled.rewrites))),
        eager_raised=eager_raised,
        eager_backward_raised=any(place.stage is Stage.BACKWARD for place in eager.failures()),
    )


def _observe_target(
    source: str,
    record: Target,
    settings: dict[str, Any],
    sequel: Sequel | None = None,
    around: Around = contextlib.nullcontext,
) -> tuple[Observation, Compiled]:
    supervision.enter(record.name)
    with loaded(source) as module:
        if isinstance(module.program, torch._C.ScriptFunction | torch.jit.ScriptModule):
            raise CannotTake("already compiled: `program` is TorchScript, so it has no eager form to be held against")
        with registry.build(module.program, settings, record) as compiled:
            with around():
                observed = caller.observe(module, compiled, record.rounds)
            if sequel and all(place.stage is Stage.SECOND_ORDER for place in observed.failures()):
                sequel(module, compiled)
    supervision.enter("eager")
    return observed, compiled


def _judge(
    hearing: Hearing, target: str, rules: tuple[Rule, ...], promise: premises.Promise
) -> tuple[list[Difference], list[str], list[str]]:
    """The differences that stand, each with its rule; what keeps the case from agreeing; all that was not judged."""
    ruled = functools.partial(with_rule, rules=rules, target=target, source=hearing.witnesses.source)
    differences, doubted = [], set()
    doubts = [Unjudged(reason) for reason in unread(hearing.eager, hearing.target)]
    for found in promise.broken_by(compare(hearing.eager, hearing.target), hearing):
        outcome: Difference | Unjudged | None = ruled(found)
        if isinstance(outcome, Difference) and not outcome.rule:
            outcome = circumstances.annotate(outcome, hearing)
        if isinstance(outcome, Difference) and not ruled(outcome).rule:
            outcome = arbitrate(outcome, hearing)
        if isinstance(outcome, Unjudged):
            doubts.append(outcome)
            doubted.add(found.place.subject)
        elif outcome is not None:
            differences.append(ruled(outcome))
    outputs = {at.subject for at, fact in hearing.eager.facts.items() if at.aspect == "value" and fact is not None}
    some_was_judged = any(root(subject) == "out" for subject in outputs - doubted)
    grave = [doubt.reason for doubt in doubts if not (doubt.is_local and some_was_judged)]
    return differences, grave, [doubt.reason for doubt in doubts]
