"""Generates one Python case: chooses its rules, what it returns, its caller and its settings."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import torch

from fuzz.cases import trial, unspecified
from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import listed
from fuzz.generate.python import library, phrasebook, rehearsal, world
from fuzz.generate.python.writer import Theme, Writer

_PHRASES = {
    "containers": 24,
    "functions": 19,
    "control": 20,
    "classes": 24,
    "numbers": 6,
    "torch": 10,
    "subgraphs": 1.2,
}
_HOMES = ("global", "global", "global", "argument", "argument", "argument", "attribute", "cell", "default")
_FLAGS = ("dynamo.specialize_int", "dynamo.specialize_float", "dynamo.capture_scalar_outputs")


# A call whose guards fail then runs in eager, so each change costs next to nothing, and a stale guard still shows.
_ONE_COMPILE = {"dynamo.cache_size_limit": 1}
_HOOK_GUARDS = {"dynamo.skip_nnmodule_hook_guards": False}  # by default, Dynamo does not follow a change of hooks
# Each of these reads one fact of a value, so that one guard stands for it.
_READS = "inspection iteration attribute callable module aliasing into-tensor size branch method arguments".split()
_READING = 4
THEMES = {  # that a profile can ask for, with words for what each leads to
    "theme:guards": "guard GuardBuilder install_guard match source check",
    "theme:outside": "mutation mutated side_effects source store codegen",
    "theme:breaks": "reconstruct resume graph_break codegen restore",
    "setting:dynamic": "sym SymNode symbolic shape_env",
}


@dataclass(frozen=True)
class Plan:
    weight: float
    phrases: tuple[int, int]
    changes: tuple[int, int] = (0, 0)
    reads: bool = False  # it changes nothing but its arguments, so that only the caller makes a guard fail
    recompiles: bool = False


_PLANS = (
    Plan(10, phrases=(7, 14)),
    Plan(2, phrases=(3, 7), changes=(0, 1), recompiles=True),
    Plan(6, phrases=(4, 8), changes=(10, 20), reads=True),
    Plan(2, phrases=(2, 3), changes=(2, 4), reads=True, recompiles=True),
)


@dataclass(frozen=True)
class Rule:
    name: str
    group: str
    weight: float
    write: Callable[[Writer], None]
    reads: bool = False
    text: str = ""


@functools.cache
def rules() -> tuple[Rule, ...]:
    weights = library.MODULES | {sort: weight for sort, (_, weight) in library.RECEIVERS.items()}
    found = [
        Rule(call.name, owner, weights[owner] * call.weight / sum(each.weight for each in calls), call)
        for owner, calls in library.calls().items()
        for call in calls
    ]
    for group, weight in _PHRASES.items():
        book = phrasebook.read(group)
        count = sum(map(len, book.values()))
        found += [
            Rule(
                f"{name}/{k}",
                group,
                weight / count,
                functools.partial(Writer.write, phrase=phrase),
                name in _READS,
                phrase,
            )
            for name, phrases in book.items()
            for k, phrase in enumerate(phrases)
        ]
    return tuple(found)


def write_case(
    choices: Choices, factors: Mapping[str, float], wanted: Sequence[str] = ()
) -> tuple[str, frozenset[str]]:
    """The text, and the names of its rules. `factors` change the weights of rules. May raise `Rejected`."""
    with torch.compiler.set_stance("force_eager"):  # or operators such as `cond` would compile at every rehearsal
        return _write(choices, factors, wanted)


def _write(choices: Choices, factors: Mapping[str, float], wanted: Sequence[str]) -> tuple[str, frozenset[str]]:
    plans, every = [plan for plan in _PLANS if plan.reads or "theme:guards" not in wanted], rules()
    plan = choices.weighted(plans, [plan.weight for plan in plans])
    asked = [rule for rule in every if f"op:{rule.name}" in wanted]
    if asked:  # a short program meets fewer old bugs
        plan = replace(plan, phrases=(min(4, plan.phrases[0]), min(9, plan.phrases[1])))
    swarm = {group: choices.pick((0.3, 1, 1, 1, 3)) for group in dict.fromkeys(rule.group for rule in every)}
    weights = [
        rule.weight * swarm[rule.group] * factors.get(rule.name, 1) * (_READING if plan.reads and rule.reads else 1)
        for rule in every
    ]

    def write_rule(writer: Writer) -> None:
        rule = choices.pick(asked) if asked and choices.chance(0.75) else choices.weighted(every, weights)
        writer.add(rules=rule.name)
        rule.write(writer)

    theme = Theme(
        homes=tuple(choices.sample(_HOMES, choices.between(1, 2))),
        outside=0.9 if plan.reads or "theme:outside" in wanted else choices.pick((0, 0.3, 0.6, 0.9)),
        keys=choices.pick(("name", "name", "name", "small", "small", "hashable")),
        keep_world=plan.reads,
        breaks=choices.pick((0, 0, 0, 0, 0, 0.1) if plan.reads else (0, 0, 0, 0.1, 0.2)),
    )
    theme = replace(theme, breaks=0.5) if "theme:breaks" in wanted else theme
    writer = Writer(choices, theme, f"torch.arange(1.0, {choices.pick((2, 3, 3, 4, 5, 17)) + 1})", write_rule)
    writer.block(choices.between(*plan.phrases))
    _choose_results(writer)
    drive = world.write_drive(writer, choices.between(*plan.changes))
    settings = (
        _settings(choices) | ({} if plan.recompiles else _ONE_COMPILE) | (_HOOK_GUARDS if "hook" in drive else {})
    )
    settings |= {"dynamic": True} if "setting:dynamic" in wanted else {}
    source = writer.sketch.render(settings, drive)
    run = trial.run(source)
    is_used_up = isinstance(run.error, LookupError | ValueError) and not drive  # a global, by the second round
    if (run.error and not is_used_up) or any(unspecified.found_in(run)):
        raise Rejected("eager fails, or the result is not specified")
    return source, frozenset(name for name in writer.sketch.rules if not name.startswith("def:"))


def _choose_results(writer: Writer) -> None:
    """All of the program's variables. An iterator is run to its end, if that works."""
    names = list(writer.sketch.results)
    shown = writer.finished(names)
    for results in (shown, [text for text in shown if text in names]):
        with writer.attempt():
            writer.sketch = replace(writer.sketch, returned=listed(results))
            rehearsal.look(writer.sketch, 0, writer.theme.keep_world)
            return
    raise Rejected("nothing can be returned")


def _settings(choices: Choices) -> dict[str, object]:
    settings: dict[str, object] = {"dynamic": True} if choices.chance(0.2) else {}
    return settings | ({choices.pick(_FLAGS): True} if choices.chance(0.05) else {})
