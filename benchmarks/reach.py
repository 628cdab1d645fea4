"""The share of the functions in a part of torch that a run has entered, of those that compiling `x + 1` does not.

`python -m benchmarks.reach STATE`, with the state folder of a run on this torch and Python that used coverage.
"""

from __future__ import annotations

import argparse
import ast
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

import torch

from harness.worker import coverage, warmup


def floor() -> frozenset[int]:
    with tempfile.TemporaryDirectory() as cache:
        collector = coverage.collector(True, Path(cache), [])
        warmup.warm("aot_eager", "cpu")
        collector.extend()
        warmup.add_one("aot_eager", "cpu")
        return collector.take()


def functions(node: ast.AST, owner: str = "") -> Iterator[tuple[str, list[int]]]:
    """Each with the lines of the statements directly in it."""
    for child in ast.iter_child_nodes(node):
        name = f"{owner}{child.name}." if isinstance(child, ast.FunctionDef | ast.ClassDef) else owner
        if isinstance(child, ast.FunctionDef):
            yield name[:-1], [statement.lineno for statement in child.body]
        yield from functions(child, name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("state", type=Path, nargs="+")
    parser.add_argument("--folder", default="_dynamo/variables")
    parser.add_argument("--missed", action="store_true", help="also name the functions that were not entered")
    given = parser.parse_args()
    reached = {place for state in given.state for place in json.loads((state / "learned.json").read_text())["coverage"]}
    trivial, root = floor(), Path(torch.__file__).parent
    total = entered = 0
    for path in sorted((root / given.folder).rglob("*.py")):
        file = str(path.relative_to(root))
        places = [
            (name, {coverage.location(file, n) for n in lines})
            for name, lines in functions(ast.parse(path.read_text()))
        ]
        further = [(name, own) for name, own in places if not own & trivial]
        missed = [name for name, own in further if not own & reached]
        total, entered = total + len(further), entered + len(further) - len(missed)
        print(f"{file}: {len(further) - len(missed)} of {len(further)}", *missed * given.missed)
    print(f"all: {entered} of {total} ({entered / total:.1%})")


if __name__ == "__main__":
    main()
