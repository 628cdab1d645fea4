"""Passes that make the inputs plain: contiguous, untracked, float32, small, and with simple values."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import replace

from fuzz.cases import syntax
from fuzz.cases.editor import Editor
from fuzz.cases.tensors import PATTERNS, Spec
from fuzz.reduction import refitting
from fuzz.reduction.proposal import Proposal, Subject
from harness import case

_PLAINER_DTYPES = {"bfloat16": ("float16",), "complex128": ("complex64",)}
_SMALL_SIZES = (2, 3, 4, 8, 16, 17, 32, 33)

Specs = dict[int, Spec]  # by statement number


def detach_from_sources(subject: Subject) -> Iterator[Proposal]:
    """Replaces a view, an alias or a non-leaf by a tensor of its own."""
    for number, spec in _tensors(subject, derived=True).items():
        yield _with(subject, {number: spec})
        if spec.requires_grad:
            yield _with(subject, {number: replace(spec, requires_grad=False)})
    editor = subject.editor()
    names = [ast.unparse(item) for item in editor.inputs or ()]
    for position, name in enumerate(names):
        if name in names[:position] and editor.maker and (again := subject.spec(editor.maker, name)):
            editor = subject.editor()
            assert editor.maker and editor.inputs
            fresh = syntax.fresh_name(editor.tree)
            editor.maker.body.insert(-1, syntax.statement(f"{fresh} = {again.text()}"))
            editor.inputs[position] = syntax.expression(fresh)
            yield editor.text()


def make_all_plain(subject: Subject) -> Iterator[Proposal]:
    """The common case in one step: nothing about the inputs matters, but perhaps that they are tracked."""
    specs = _tensors(subject)
    for shape in ((2,), (2, 2)):
        if all(len(spec.shape) <= len(shape) and spec.numel <= 2 ** len(shape) for spec in specs.values()):
            return
        for tracked in (False, True):
            plain = {n: Spec(shape, "float32", tracked and s.requires_grad, pattern="ramp") for n, s in specs.items()}
            yield _with(subject, plain)


def untrack(subject: Subject) -> Iterator[Proposal]:
    tracked = {n: replace(s, requires_grad=False) for n, s in _tensors(subject).items() if s.requires_grad}
    yield from _all_then_each(subject, tracked)


def simplify_dtypes(subject: Subject) -> Iterator[Proposal]:
    specs = _tensors(subject)
    for dtype in sorted({spec.dtype for spec in specs.values()} - {"float32"}):
        usual = ("int64",) if "int" in dtype and dtype != "int64" else _PLAINER_DTYPES.get(dtype, ())
        for plainer in ("float32", *usual):
            changed = {n: replace(s, dtype=plainer) for n, s in specs.items() if s.dtype == dtype}
            if ("complex" in dtype and plainer == "float32") or dtype == "bool":
                changed = {n: s.with_pattern("ramp") for n, s in changed.items()}
            yield from _all_then_each(subject, changed)
            if f"torch.{dtype}" in (text := _with(subject, changed)):  # the program names it too
                yield text.replace(f"torch.{dtype}", f"torch.{plainer}")
            for index in changed if len(changed) > 2 else ():  # one of them may be an index, and the rest must match
                yield _with(subject, {n: s for n, s in changed.items() if n != index})


def shrink_shapes(subject: Subject) -> Iterator[Proposal]:
    specs = _tensors(subject)
    if any(not spec.shape for spec in specs.values()):
        yield _with(subject, {n: s.resized((2,)) for n, s in specs.items() if not s.shape})
    rank = max((len(spec.shape) for spec in specs.values()), default=0)
    for axis in range(rank if rank > 1 else 0):
        back = rank - axis
        flatter = {
            n: s.resized(s.shape[:-back] + s.shape[len(s.shape) - back + 1 :])
            for n, s in specs.items()
            if len(s.shape) >= max(back, 2)
        }
        yield _with(subject, flatter)
    for size in sorted({size for spec in specs.values() for size in spec.shape} - {2}, reverse=True):
        for smaller in [n for n in _SMALL_SIZES if n < size] or [2]:
            swapped = {
                n: s.resized(tuple(smaller if k == size else k for k in s.shape))
                for n, s in specs.items()
                if size in s.shape
            }
            yield _with(subject, swapped)
            tails = {n: s.last_values(swapped[n].shape) for n, s in specs.items() if n in swapped}
            if tails != swapped:
                yield _with(subject, tails)
            if size > 2:
                yield _with(subject, swapped, resized=(size, smaller))
                indices = {n: s.with_pattern("fractions") for n, s in (specs | swapped).items() if s.dtype == "int64"}
                if indices:  # zeros and ones are in range for every size that is tried
                    yield _with(subject, swapped | indices, resized=(size, smaller))


def shrink_drawn_shapes(subject: Subject) -> Iterator[Proposal]:
    """For large inputs that are drawn at random. Unlike the other passes, it keeps the way in which they are drawn."""

    def shapes(editor: Editor) -> list[ast.Constant]:
        calls = (node for node in ast.walk(editor.maker or editor.tree) if isinstance(node, ast.Call))
        given = (argument for call in calls for argument in call.args if isinstance(argument, ast.Tuple))
        return [size for shape in given for size in shape.elts if isinstance(size, ast.Constant)]

    sizes = {node.value for node in shapes(subject.editor()) if isinstance(node.value, int)}
    for size in sorted(sizes, reverse=True):
        for smaller in [n for n in (2, 4, 17, 64, 256, 1024) if n < size and size > 4]:
            editor = subject.editor()
            for node in shapes(editor):
                node.value = smaller if node.value == size else node.value
            for call in ast.walk(editor.tree):
                match call:  # an index must stay in range
                    case ast.Call(args=[_, ast.Constant(value=int(bound)) as high, ast.Tuple()]) if (
                        smaller < bound <= size
                    ):
                        if syntax.callee(call) == "randint":
                            call.args[0], high.value = ast.Constant(0), smaller
            yield (alone := editor.text())
            if editor.program:
                refitting.respell_size(editor.program, size, smaller)
                yield from {editor.text()} - {alone}


def shrink_each_shape(subject: Subject) -> Iterator[Proposal]:
    """For inputs whose sizes are equal only by chance. Where they must match, eager refuses and nothing is compiled."""
    specs = _tensors(subject)
    for number, spec in specs.items() if len(specs) > 1 else ():
        for shape in ((2,), (2, 2)):
            if spec.numel > 2 ** len(shape):
                yield _with(subject, {number: spec.resized(shape)})


def simplify_values(subject: Subject) -> Iterator[Proposal]:
    specs = _tensors(subject)
    for rank, pattern in enumerate(PATTERNS):
        plainer = {n: s.with_pattern(pattern) for n, s in specs.items() if s.pattern_followed() not in PATTERNS[:rank]}
        yield from _all_then_each(
            subject, {n: s for n, s in plainer.items() if specs[n].values is not None or not rank}
        )


def _tensors(subject: Subject, derived: bool = False) -> Specs:
    """The tensors that `make_inputs` and `drive` make from nothing, or else those that `make_inputs` derives."""
    found = {}
    for number, function, node in subject.statements():
        if function.name in ("make_inputs", *(() if derived else ("drive",))) and isinstance(node, ast.Assign):
            reads_variables = bool(set(syntax.reads(node)) & set(syntax.local_names(function)))
            if reads_variables == derived and (spec := subject.spec(function, case.bound_name(node))):
                found[number] = spec
    return found


def _all_then_each(subject: Subject, changes: Specs) -> Iterator[Proposal]:
    if len(changes) > 1:
        yield _with(subject, changes)
    for number, spec in changes.items():
        yield _with(subject, {number: spec})


def _with(subject: Subject, changes: Specs, resized: tuple[int, int] | None = None) -> str:
    editor = subject.editor()
    sites = editor.sites()
    if resized and editor.program:
        refitting.respell_size(editor.program, *resized)
    for number, spec in changes.items():
        _, block, position = sites[number]
        block[position].value = syntax.expression(spec.text())  # type: ignore[attr-defined]
    return editor.text()
