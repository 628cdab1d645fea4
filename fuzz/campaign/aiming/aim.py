"""Turns what `--aim` is given into lines of source and names of operators."""

from __future__ import annotations

import ast
import filecmp
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from fuzz.campaign.aiming import diffs, operators
from fuzz.replay import builds
from harness.blame import source
from harness.blame.sites import sites
from harness.blame.source import Definition
from harness.errors import UserError, suggest
from harness.targets import DECLARED

_TESTS = {"test", "tests", "testing"}
_NAMED_FILES = 5
_FORMS = "Name an operator, a Python file with an optional :function, or a diff."


@dataclass(frozen=True)
class Aim:
    """It is stored with the run, which may outlast a diff."""

    given: tuple[str, ...]
    lines: dict[str, tuple[int, ...]] = field(default_factory=dict)  # the first of each statement, by file
    operators: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()


def resolve(given: Sequence[str], targets: Sequence[str]) -> Aim:
    reader = _Reader(targets)
    for text in given:
        try:
            reader.read(text)
        except SyntaxError as error:
            raise UserError(f"--aim {text}: line {error.lineno} of the source is not Python: {error.msg}.") from None
    lines = {file: tuple(sorted(numbers)) for file, numbers in reader.lines.items()}
    return Aim(tuple(given), lines, tuple(reader.operators), tuple(dict.fromkeys(reader.notices)))


class _Reader:
    def __init__(self, targets: Sequence[str]) -> None:
        self.lines: dict[str, set[int]] = {}
        self.operators: dict[str, None] = {}
        self.notices: list[str] = []
        self._packages = builds.packages(targets)
        self._has_backend = any(target not in DECLARED for target in targets)

    def read(self, text: str) -> None:
        path, _, function = text.partition(".py:")
        if function or text.endswith((".py", ".py:")):
            self._code(text, path + ".py" * (path != text), function.strip(":"))
        elif os.path.isdir(text) and not operators.meant_by(text):
            raise UserError(f"--aim {text}: is a folder. {_FORMS}")
        elif os.path.exists(text) and not os.path.isdir(text):
            self._diff(text)
        elif names := operators.meant_by(text):
            self._take_operators(names)
        else:
            module, colon, function = text.partition(":")
            file = self._within(f"{module.replace('.', '/')}.py")
            hint = (
                f" Did you mean '{file}{colon}{function}'?" if file else operators.suggestion(text) * ("/" not in text)
            )
            raise UserError(f"--aim {text}: no operator or file has this name.{hint or f' {_FORMS}'}")

    def _take_operators(self, names: Iterable[str]) -> None:
        self.operators |= dict.fromkeys(names := list(names))
        self._take(operators.implementations(names))

    def _code(self, text: str, path: str, function: str) -> None:
        if not (file := self._within(path)):
            near = [each for each in self._files() if each.endswith(f"/{PurePosixPath(path).name}")]
            hint = (
                f" Did you mean '{min(near, key=lambda each: (not each.endswith(path), len(each)))}'?" if near else ""
            )
            hint = hint or suggest(f"torch/{path.removeprefix('torch/')}", self._files())
            own = "" if self._has_backend or not os.path.exists(path) else " For a backend's file, give its --target."
            raise UserError(f"--aim {text}: {' or '.join(self._packages)} has no such file.{own or hint}")
        if os.path.isfile(path) and not filecmp.cmp(path, source.path_of(file), shallow=False):
            self.notices.append(f"{path} is not what this Python imports. The run tests {source.path_of(file)}.")
        names = {each: each.function.name.replace(".<locals>", "") for each in source.definitions(file)}
        wanted = f".{function.replace('.<locals>', '')}."
        chosen = [each for each, name in names.items() if not function or wanted in f".{name}."]
        if function and not chosen:
            known = {form for name in names.values() for form in (name, *name.split("."))}
            raise UserError(f"--aim {text}: {file} has no such function.{suggest(function, sorted(known))}")
        if not self._take(chosen):
            raise UserError(f"--aim {text}: it has no statement in a function, so no program can run any.")

    def _diff(self, text: str) -> None:
        try:
            with open(text, "rb") as stream:
                changes = diffs.parse(stream)
        except (OSError, ValueError) as error:
            raise UserError(f"--aim {text}: {getattr(error, 'strerror', error)}.") from None
        others, is_aimed = [], False
        for change in changes:
            file = next(filter(None, map(self._within, change.paths)), "")
            if not file or _TESTS.intersection(file.split("/")[: -1 if file.startswith("torch/") else None]):
                others.append(change.paths[0])
                continue
            lines, is_applied = change.lines_in(source.path_of(file).read_text("utf-8", "replace"))
            if not is_applied:
                self.notices.append(
                    f"{source.path_of(file)}, which the run tests, does not have all of {text} applied."
                )
            is_aimed |= self._changed(file, lines)
        named = ", ".join(others[:_NAMED_FILES]) + f" and {len(others) - _NAMED_FILES} more" * (
            len(others) > _NAMED_FILES
        )
        if not is_aimed:
            own = "" if self._has_backend else " For a backend's diff, give its --target."
            packages = " or ".join(self._packages)
            raise UserError(
                f"--aim {text}: it changes no Python code of {packages}{f', only {named}' * bool(others)}.{own}"
            )
        if others:
            self.notices.append(f"Not aimed at, as they are no Python code of the compiler under test: {named}.")

    def _changed(self, file: str, lines: Iterable[float]) -> bool:
        """Half a line is the gap that a deletion has left. Returns whether any code is touched."""
        text = source.path_of(file).read_text("utf-8", "replace")
        rows, outside, is_aimed = text.split("\n"), set[int](), False
        for line in lines:
            if line == int(line) and not rows[min(int(line), len(rows)) - 1].partition("#")[0].strip():
                continue
            definition = source.holding(file, int(line))
            if definition is None:
                outside.add(int(line))
            elif line < definition.node.body[0].lineno:  # its decorators or parameters
                is_aimed |= self._take([definition])
            else:
                statements = [site for site in sites(definition.node) if site.is_statement]
                around = [site for site in statements if site.lines.start <= line <= site.lines[-1]]
                if not around and (line != int(line) or rows[int(line) - 1].rstrip().endswith(":")):
                    around = [site for site in statements if site.lines.start > line][:1] or statements[-1:]
                self._note(file, [site.node.lineno for site in around])
                is_aimed |= bool(around)
        return self._outside_functions(file, text, outside, is_aimed) or is_aimed

    def _outside_functions(self, file: str, text: str, lines: set[int], is_aimed: bool) -> bool:
        """Such a line runs once, on import. So the aim is the operators that it names, and what reads its names."""
        rows, bound = text.split("\n"), set[str]()
        for node in ast.walk(ast.parse(text)) if lines else ():
            is_assignment = isinstance(node, ast.Assign | ast.AnnAssign)
            if is_assignment and lines.intersection(range(vars(node)["lineno"], vars(node)["end_lineno"] + 1)):
                bound |= {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        code = "\n".join(row for number, row in enumerate(rows, 1) if number in lines)
        self._take_operators(named := [name for name in operators.NAMED.findall(code) if name in operators.known()])
        files = [file]
        if file.endswith("/config.py") and bound:  # flags are read elsewhere
            beside = (each for each in self._files() if each.startswith(file.removesuffix("config.py")))
            files += [each for each in beside if any(f".{name}" in operators.text_of(each) for name in bound)]
        defined = (each for name in files for each in source.definitions(name))
        if self._take(each for each in defined if bound.intersection(operators.identifiers(each.nodes()))) or named:
            return True
        return bool(lines) and not is_aimed and self._take(source.definitions(file))

    def _take(self, definitions: Iterable[Definition]) -> bool:
        found = [(d.function.file, [s.node.lineno for s in sites(d.node) if s.is_statement]) for d in definitions]
        for file, lines in found:
            self._note(file, lines)
        return any(lines for _, lines in found)

    def _note(self, file: str, lines: list[int]) -> None:
        if lines:
            self.lines.setdefault(file, set()).update(lines)

    def _within(self, path: str) -> str:
        """The file that is imported for this path, from its top-level package on. A backend may span several."""
        parts = PurePosixPath(path).parts
        tails = ["/".join(parts[at:]) for at in range(len(parts))] if path.endswith(".py") else []
        ours = [tail for tail in tails if _package(tail) in self._packages]
        ours += [f"torch/{tail}" for tail in tails[:1] if "/" in tail or tail.startswith("_")]
        others = (tail for tail in tails if self._has_backend and _package(tail) not in sys.stdlib_module_names)
        usable = (tail for tail in (*ours, *others) if _package(tail).isidentifier() and _package(tail) != "__main__")
        return next((tail for tail in usable if os.path.isfile(source.path_of(tail))), "")

    def _files(self) -> Iterator[str]:
        for package in self._packages:
            root = Path(source.root_of(package))
            yield from (str(path.relative_to(root)) for path in (root / package).rglob("*.py"))


def _package(file: str) -> str:
    return file.partition("/")[0].removesuffix(".py")
