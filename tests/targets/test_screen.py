"""Inductor's graph passes alone."""

import operator

import torch
from torch._inductor import pattern_matcher

from harness.registries import patterns


def test_the_screen_applies_rewrites_of_the_graph_and_does_not_even_check_those_that_lower():
    owner, asked = pattern_matcher.PatternMatcherPass(), []
    pattern = pattern_matcher.CallFunction(operator.neg, pattern_matcher.Arg())
    pattern_matcher.register_lowering_pattern(pattern, lambda _: bool(asked.append("lowering")), pass_dict=owner)(
        abs_of
    )
    pattern_matcher.register_graph_pattern(pattern, pass_dict=owner)(lambda *_: asked.append("graph"))
    with patterns.without_lowerings():
        owner.apply(torch.fx.symbolic_trace(lambda x: -x))
    assert asked == ["graph"]
    owner.apply(torch.fx.symbolic_trace(lambda x: -x))
    assert asked == ["graph", "lowering", "graph"]


def abs_of(match, x):
    return abs(x)
