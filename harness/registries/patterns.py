"""The rewrites of Inductor's pattern matcher. Its private names stand here."""

from __future__ import annotations

import contextlib
import gc
import importlib
import inspect
import operator
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any
from unittest import mock

import torch
from torch._inductor import pattern_matcher

Entry = Any  # a `PatternEntry`


@dataclass(eq=False)
class Leaf:
    """Matches anything. Leaves of one name match the same thing."""

    name: str


@dataclass(eq=False)
class Call:
    target: Any  # a function, an ATen operator or a method's name
    args: list[Any]
    kwargs: dict[str, Any]


@dataclass(frozen=True)
class Example:
    """The function that a pattern was traced from."""

    search: Callable[..., Any]
    inputs: list[Any]
    scalars: dict[str, Any]
    training: bool


@dataclass
class Pattern:
    name: str
    file: str  # in which its rewrite is written
    roots: list[Call]  # none, if it leaves its arguments to the rewrite to look at
    example: Example | None
    frozen: bool = False  # it is looked for only under `freezing`
    settings: dict[str, Any] = field(default_factory=dict)  # that turn its pass on
    can_run: bool = True  # oneDNN has float16 only on some processors


def described(first: Callable[[], object] = lambda: None) -> list[Pattern]:
    """All that a compile for the CPU can register. An example shows only as it registers, so nothing but `first`
    may have compiled in this process."""
    examples: dict[object, Example] = {}
    stock = pattern_matcher.register_replacement

    def register(*args: Any, **kwargs: Any) -> Any:
        given, pattern = inspect.signature(stock).bind(*args, **kwargs).arguments, stock(*args, **kwargs)
        training = given["trace_fn"] is pattern_matcher.joint_fwd_bwd
        scalars = given.get("scalar_workaround") or {}
        examples[pattern] = Example(given["search_fn"], list(given["example_inputs"]), scalars, training)
        return pattern

    with mock.patch.object(pattern_matcher, "register_replacement", register):
        first()
        # Each remembers its arguments, and must be called as Inductor calls it. Only some releases give a device.
        joint = _passes("joint_graph")
        by_device = "input_device" in inspect.signature(joint.joint_graph_passes).parameters
        joint.lazy_init(*[torch.device("cpu")] * by_device)
        for stage in ("pre_grad", "post_grad", "freezing_patterns"):
            _passes(stage).lazy_init()
    freezing = [*_passes("freezing_patterns").pass_patterns, _passes("freezing_patterns").binary_folding_pass]
    options = opt_in_passes()
    found = {}
    for owner in [each for each in gc.get_objects() if type(each) is pattern_matcher.PatternMatcherPass]:
        settings: Any = {key: {owner.pass_name: {}} for key, names in options.items() if owner.pass_name in names}
        for entry in (entry for listed in owner.patterns.values() for entry in listed):
            example = examples.get(entry.pattern)
            author = example.search if example else getattr(entry, "handler", None)
            file = inspect.getfile(inspect.unwrap(author)) if inspect.isfunction(author) else ""
            roots = _roots(entry.pattern)
            can_run = (
                "to_fp16" not in repr(roots[:1] * (example is None)) or torch.ops.mkldnn._is_mkldnn_fp16_supported()
            )
            found[name(entry)] = Pattern(name(entry), file, roots, example, owner in freezing, settings, can_run)
    return [found[key] for key in sorted(found)]


def opt_in_passes() -> dict[str, list[str]]:
    """The names that each of the two settings for opt-in fusions takes."""
    splits, batches = _passes("split_cat"), _passes("group_batch_fusion")
    return {
        "inductor.pre_grad_fusion_options": [*splits.PRE_GRAD_PATTERNS, *batches.PRE_GRAD_FUSIONS],
        "inductor.post_grad_fusion_options": [*splits.POST_GRAD_PATTERNS, *batches.POST_GRAD_FUSIONS],
    }


def _passes(module: str) -> ModuleType:
    return importlib.import_module(f"torch._inductor.fx_passes.{module}")


def _roots(pattern: Any) -> list[Call]:
    done: dict[int, Any] = {}

    def tree(part: Any) -> Any:
        if isinstance(part, list | tuple):
            return [tree(each) for each in part]
        if isinstance(part, pattern_matcher.PatternExpr) and id(part) not in done:
            if isinstance(part, pattern_matcher.CallFunction | pattern_matcher.CallMethod):
                kwargs = {key: tree(each) for key, each in part.kwargs.items()}
                done[id(part)] = Call(_overload(part.fns[0]), tree(part.args), kwargs)
            elif vars(part).keys() <= {"name"}:
                done[id(part)] = Leaf(vars(part).get("name", ""))
            else:
                raise LookupError
        return done.get(id(part), part)

    try:
        return [tree(root) for root in getattr(pattern, "outputs", [pattern]) if root is not None]
    except LookupError:
        return []


def _overload(target: Any) -> Any:
    if target in (operator.add, operator.sub):
        target = getattr(torch.ops.aten, target.__name__)
    if not isinstance(target, torch._ops.OpOverloadPacket):
        return target
    names = target.overloads()
    return getattr(target, next((each for each in ("Tensor", "default") if each in names), names[0]))


def name(entry: Entry) -> str:
    """The same in every process. A handler can serve many patterns, so a digest of the pattern follows its name."""
    given = getattr(entry, "pattern_name", None)
    if given:
        return str(given)
    stem = getattr(getattr(entry, "handler", None), "__name__", "replacement")
    return f"{stem}#{_digest(entry.pattern, {}):08x}"


def _digest(part: object, seen: dict[int, int]) -> int:
    if id(part) not in seen:
        inner: list[object] = []
        text = repr(part) if isinstance(part, str | int | float | torch.dtype | None) else type(part).__name__
        if isinstance(part, list | tuple):
            inner = list(part)
        elif isinstance(part, pattern_matcher.PatternExpr):
            fields = vars(part)
            text += f"{fields.get('name')} {[getattr(fn, '__name__', fn) for fn in fields.get('fns', ())]}"
            inner = [*fields.get("args", ()), *fields.get("kwargs", {}).values(), *fields.get("outputs", ())]
            inner += [fields.get(key) for key in ("users", "pattern", "inner_pattern")]
        seen[id(part)] = zlib.crc32(f"{text} {[_digest(each, seen) for each in inner]}".encode())
    return seen[id(part)]


def rewrite(entry: Entry) -> str:
    """Names the code that is applied, which the patterns for each dtype and mode share."""
    if handler := getattr(entry, "handler", None):
        return str(getattr(handler, "__qualname__", "handler")).replace(".<locals>", "")
    return re.sub("_(half|mask_fp32|bs1|training|inference)", "", name(entry))


@contextlib.contextmanager
def applying(allowed: Callable[[Entry], bool]) -> Iterator[None]:
    """`allowed` is asked about each pattern that has matched and passed its checks."""

    def asking(stock: Callable[..., Any]) -> Callable[..., Any]:
        return lambda entry, *args: stock(entry, *args) if allowed(entry) else None

    with contextlib.ExitStack() as stack:
        for kind in pattern_matcher.PatternEntry.__subclasses__():
            stack.enter_context(mock.patch.object(kind, "apply", asking(kind.apply)))
        yield


def without_lowerings() -> contextlib.AbstractContextManager[object]:
    """Patterns that lead straight to a lowering are not looked for, so their checks do not count as reached."""
    stock = pattern_matcher.PatternMatcherPass.apply

    def apply(owner: Any, *args: Any) -> Any:
        kept = defaultdict[object, list[Entry]](list)
        for key, entries in owner.patterns.items():
            kept[key] = [entry for entry in entries if not isinstance(entry, pattern_matcher.LoweringPatternEntry)]
        with mock.patch.object(owner, "patterns", kept):
            return stock(owner, *args)

    return mock.patch.object(pattern_matcher.PatternMatcherPass, "apply", apply)


def watched(fired: Callable[[Entry], None]) -> contextlib.AbstractContextManager[None]:
    def allowed(entry: Entry) -> bool:
        fired(entry)
        return True

    return applying(allowed)
