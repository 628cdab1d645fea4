"""Every declaration builds a statement that runs."""

from __future__ import annotations

import pytest

from fuzz.generate import catalogue, eager, inputs
from fuzz.generate.builder import Builder
from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import Profile
from fuzz.generate.rendering import render
from fuzz.generate.rules import Operator, Rule

RULES = [rule for rules in catalogue.RULES.values() for rule in rules]


def test_there_are_400_operators_and_no_name_is_used_twice() -> None:
    assert sum(isinstance(rule, Operator) for rule in RULES) >= 400
    assert len({rule.name for rule in RULES}) == len(RULES)


def apply(rule: Rule) -> Builder:
    profile = Profile(dialect="script" if rule.script else "compile")
    for seed in range(200):
        choices = RandomChoices(seed)
        b = Builder(choices, profile, inputs.choose_theme(choices, profile))
        if b.attempt(rule):
            return b
    pytest.fail(f"{rule.name} never applies")


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_rule(rule: Rule) -> None:
    with eager.isolated("cpu"):
        b = apply(rule)
        assert b.sketch.body
        source = render(b.sketch, ", ".join(b.sketch.unused or b.sketch.parameters), {})
        case = eager.load(source)
        if b.sketch.fails:
            with pytest.raises((RuntimeError, IndexError, ValueError)):
                case["program"](*case["make_inputs"]())
        else:
            assert eager.tensors(case["program"](*case["make_inputs"]()))
