"""What Python or Dynamo leaves open, so that a difference in it would mean nothing. Runs in a worker.

The generator writes none of it, and a reduction may not slide into it.
"""

from __future__ import annotations

import ast
import types
from collections import OrderedDict
from collections.abc import Iterator, KeysView
from typing import Any

import torch

from fuzz.cases import syntax, trial
from fuzz.cases.trial import Trial
from harness import case
from harness.observe.contents import Unread, hides_its_class, walk

_ORDER_FREE = {"len", "sorted", "sum", "min", "max", "type"}
_SLIPS = {"TypeError", "AttributeError", "NameError", "UnboundLocalError"}
_TAKEN_AS_THEY_ARE = {"nonstrict_trace", "allow_in_graph", "assume_constant_result"}
_COPIED_FREELY = (int, float, complex, str, bytes, tuple, frozenset, range, slice, types.MethodType)


def reasons(source: str) -> frozenset[str]:
    """For a reduction. An edit that only a handler saves from being nonsense would lead it astray too."""
    try:
        run = trial.run(source)
    except case.InvalidCase:  # such as a `match` that has lost its last case
        return frozenset({"it is no case"})
    return frozenset([*found_in(run), *(f"it catches a {name}" for name, _ in run.handled if name in _SLIPS)])


def found_in(run: Trial) -> Iterator[str]:
    if isinstance(run.error, trial.Endless):
        yield "it does not end"
    if any(map(hides_its_class, run.values.values())):
        yield "an object that cannot be asked for its class, as any compiler must"
        return
    functions = (node for node in ast.walk(run.tree) if isinstance(node, ast.FunctionDef))
    tidy = {f.name for f in functions if any(isinstance(node, ast.Try | ast.With) for node in ast.walk(f))}
    if any(generator.gi_suspended and generator.__name__ in tidy for generator in run.generators):
        yield "when a generator is finalised"
    program = case.program_function(run.tree) or ast.Pass()
    if not any(
        isinstance(node, ast.BinOp) and isinstance(run.values.get(node), torch.Tensor) for node in ast.walk(program)
    ):
        yield "whether a function with no arithmetic on tensors is compiled at all"
    results = (run.values.get(node.value) for node in ast.walk(program) if isinstance(node, ast.Return) and node.value)
    messages = [message for name, message in run.handled if name in _SLIPS and " " in message]
    for part in walk("", [*results]):
        if isinstance(part.value, Iterator) and isinstance(part.outline, Unread):
            yield "what sort of object an iterator is"
        is_quoted = type(part.value) is str and any(message in part.value for message in messages)
        if is_quoted or (type(part.value).__name__ in _SLIPS and " " in str(part.value)):
            yield "the wording of the interpreter's own errors"
    words = {getattr(node, "attr", "") for node in ast.walk(run.tree)}
    if "__code__" in words and words & _TAKEN_AS_THEY_ARE:
        yield "new code for a function that Dynamo was told not to look into"
    if words & {"length_hint", "__length_hint__"}:
        yield "a length hint, which is an estimate"
    for node in ast.walk(run.tree):
        yield from _of_mixed_numbers(node, run)
        value = run.values.get(node)
        if run.unordered and run.unordered.intersection(_read_in_order(node, run)):
            yield "the order of a set"
        if value is id or (type(value) is str and (" at 0x" in value or trial.NAME in value)):
            yield "an object's address"
        if isinstance(node, ast.Call) and syntax.callee(node) in ("vars", "locals", "Random", "seed"):
            is_bare = all(run.values.get(argument, argument) is None for argument in node.args[:1])
            yield from ["a frame's own variables, or the system's random numbers"] * is_bare
        if isinstance(node, ast.Call) and getattr(run.values.get(node.func), "__objclass__", None) is dict:
            is_ordered = any(isinstance(run.values.get(first), OrderedDict) for first in node.args[:1])
            yield from ["what a method of `dict` does behind an OrderedDict's back"] * is_ordered
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Is | ast.IsNot):
            sides = node.left, node.comparators[0]
            copied = [side for side in sides if type(run.values.get(side)) in _COPIED_FREELY]
            if len(copied) == 2 or not all(map(syntax.reads, copied)):  # a later call may bring a literal's equal
                yield "whether equal values are one object"


def _of_mixed_numbers(node: ast.AST, run: Trial) -> Iterator[str]:
    match node:
        case ast.Call(func=ast.Name(id="min" | "max"), args=[_, _, *_] as given):
            is_mixed = {int, float} <= {type(run.values.get(each)) for each in given}
            if is_mixed and not all(isinstance(each, ast.Constant) for each in given):
                yield "the type of the greater of an int and a float, which `sym_max` says it promotes"
        case (
            ast.Attribute(attr="intersection" | "intersection_update")
            | ast.BinOp(op=ast.BitAnd())
            | ast.AugAssign(op=ast.BitAnd())
        ) if not isinstance(run.values.get(getattr(node, "value", node)), int | torch.Tensor):
            held = [
                each for value in run.values.values() if isinstance(value, set | frozenset | dict) for each in value
            ]
            held += [run.values.get(each) for node in run.values if isinstance(node, ast.Set) for each in node.elts]
            operands = [run.values.get(each) for each in ast.iter_child_nodes(node)]  # a view takes any iterable
            held += [each for value in operands if isinstance(value, list | tuple) for each in value]
            members = {(type(each), each) for each in held if type(each) in (bool, int, float)}
            if len({each for _, each in members}) < len(members):
                yield "which of two equal members an intersection keeps"


def _read_in_order(node: ast.AST, run: Trial) -> list[Any]:
    match node:
        case ast.For(iter=source) | ast.comprehension(iter=source):
            return [source]
        case ast.Starred(value=source) | ast.FormattedValue(value=source) | ast.YieldFrom(value=source):
            return [source]
        case ast.Assign(targets=[ast.Tuple() | ast.List() | ast.Subscript(slice=ast.Slice())], value=source):
            return [source]
        case ast.Attribute(value=source, attr="pop" | "__iter__" | "__repr__" | "__str__"):
            return [source]
        case ast.BinOp(op=ast.Mod(), right=source) | ast.AugAssign(op=ast.Add() | ast.Mod(), value=source):
            return [source]
        case ast.Call(func=function) if not _ignores_order(node, run.values.get(function), run):
            return [*node.args, *(keyword.value for keyword in node.keywords)]
    return []


def _ignores_order(call: ast.Call, function: Any, run: Trial) -> bool:
    """The case's own functions are judged by what they do with it."""
    is_own = getattr(function, "__module__", None) == trial.NAME and not isinstance(function, type)
    of_a_set = isinstance(getattr(function, "__self__", None), set | frozenset | KeysView)
    is_keyed = any(keyword.arg == "key" for keyword in call.keywords)
    gives_no_order = isinstance(run.values.get(call), set | frozenset | bool)
    return is_own or of_a_set or gives_no_order or (syntax.callee(call) in _ORDER_FREE and not is_keyed)
