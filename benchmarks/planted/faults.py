"""The sets in `benchmarks/planted_faults`, and how a fault is written into torch's source."""

from __future__ import annotations

import ast
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import documents
from harness.blame.source import holding

SETS = Path(__file__).parents[1] / "planted_faults"
SWITCH = "_planted"  # the name under which a patched file imports `switch.py`

_CASE_DEFAULTS = "import torch\ndef make_inputs(): return (torch.tensor([1.0, 2.0]),)\n"


@dataclass(frozen=True)
class Fault:
    name: str
    kind: str
    description: str
    file: str  # within torch
    function: str  # `function` or `Class.method`
    anchor: str  # one expression or assignment, as `ast.unparse` spells it, with `...` for any text
    edit: str  # what stands in its place
    witness: str  # a case, which may leave out `import torch` and `make_inputs`
    branch: str = ""  # look only in the body of an `if` whose test holds this text
    when: str = ""  # narrows the fault. It is evaluated even while the fault is off, so it must have no effects
    target: str = "dynamo"  # on which the witness diverges

    @property
    def case(self) -> str:
        return _CASE_DEFAULTS + self.witness


@dataclass(frozen=True)
class _Set:
    faults: tuple[Fault, ...]


def set_names() -> list[str]:
    return sorted(path.stem for path in SETS.glob("*.yaml"))


def load(sets: Iterable[str]) -> list[Fault]:
    return [fault for name in dict.fromkeys(sets) for fault in documents.load(SETS / f"{name}.yaml", _Set).faults]


def patch(torch: Path, faults: Sequence[Fault], for_good: bool = False) -> tuple[dict[str, bytes], dict[str, str]]:
    """The new text of each file, and for each fault that could not be planted, the reason.

    Planted `for_good`, a fault has no switch that could give it away.
    """
    patched, skipped = {}, {}
    for file in dict.fromkeys(fault.file for fault in faults):
        source = (torch / file).read_bytes() if (torch / file).is_file() else b""
        tree, lines = ast.parse(source), source.splitlines(keepends=True)
        edits: list[tuple[int, int, bytes]] = []
        for fault in (fault for fault in faults if fault.file == file):
            sites = list(_sites(tree, fault))
            if len(sites) != 1:
                skipped[fault.name] = f"its anchor is found {len(sites)} times in this torch"
                continue
            start, end = _span(lines, sites[0])
            if any(start < other_end and other_start < end for other_start, other_end, _ in edits):
                skipped[fault.name] = "its anchor overlaps that of another fault"
                continue
            written = (_lasting if for_good else _switched)(fault, sites[0], source[start:end].decode())
            edits.append((start, end, written.encode()))
        if edits:
            first, _ = _span(lines, next(filter(_is_plain_import, tree.body)))
            for start, end, text in sorted([*edits, (first, first, f"import {SWITCH}; ".encode())], reverse=True):
                source = source[:start] + text + source[end:]
            patched[file] = source
    return patched, skipped


def _sites(tree: ast.Module, fault: Fault) -> Iterator[ast.expr | ast.stmt]:
    scopes: list[ast.stmt] = tree.body
    for name in fault.function.split("."):
        named = (node for node in scopes if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name)
        scopes = [statement for node in named for statement in node.body]
    if fault.branch:
        branches = (node for node in _walk(scopes) if isinstance(node, ast.If))
        scopes = [statement for node in branches if fault.branch in ast.unparse(node.test) for statement in node.body]
    pattern = re.compile(".*".join(map(re.escape, fault.anchor.split("..."))))
    for node in _walk(scopes):
        is_read = not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
        if isinstance(node, ast.expr | ast.Assign | ast.AugAssign) and is_read and pattern.fullmatch(ast.unparse(node)):
            yield node


def _walk(statements: list[ast.stmt]) -> Iterable[ast.AST]:
    return dict.fromkeys(node for statement in statements for node in ast.walk(statement))


def _span(lines: list[bytes], node: ast.expr | ast.stmt) -> tuple[int, int]:
    assert node.end_lineno and node.end_col_offset
    start, end = (sum(map(len, lines[: number - 1])) for number in (node.lineno, node.end_lineno))
    return start + node.col_offset, end + node.end_col_offset


def _switched(fault: Fault, site: ast.expr | ast.stmt, original: str) -> str:
    is_on = f"({fault.when}) and " * bool(fault.when) + f"{SWITCH}.{fault.name}"
    if isinstance(site, ast.expr):
        return f"(({fault.edit}) if {is_on} else ({original}))"
    choice = f"if {is_on}: {fault.edit}\nelse: {ast.unparse(site)}"
    return textwrap.indent(choice, " " * site.col_offset).lstrip()


def _lasting(fault: Fault, site: ast.expr | ast.stmt, original: str) -> str:
    if fault.when:
        return _switched(fault, site, original).replace(f" and {SWITCH}.{fault.name}", "")
    return f"({fault.edit})" if isinstance(site, ast.expr) else fault.edit


def function_of(torch: Path, fault: Fault) -> str:
    """The qualified name of the innermost function that holds the fault, or nothing."""
    sites = list(_sites(ast.parse((torch / fault.file).read_bytes()), fault))
    definition = holding(f"torch/{fault.file}", sites[0].lineno) if len(sites) == 1 else None
    return definition.function.name if definition else ""


def _is_plain_import(node: ast.stmt) -> bool:
    return isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and node.module != "__future__")
