"""Adds phrases to a sketch, one at a time, and keeps those that eager takes."""

from __future__ import annotations

import contextlib
import functools
import itertools
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected
from fuzz.generate.literals import tupled
from fuzz.generate.python import phrasebook, rehearsal, sorts
from fuzz.generate.python.sketch import Sketch, indented

_VARIABLES = "abcde"
_DEEPEST = 2
_LOOKED_INTO = "any sized sequence list tuple dict set deque object dataclass namedtuple module enum".split()
_USED_UP = ("iterator", "iterable")  # as a global, what is left of one could not be compared
_HANDLED = (LookupError, ValueError, StopIteration, ArithmeticError, AttributeError, RuntimeError)
_HANDLER = "try:\n{}\n    $e = None\nexcept {}:\n    $e = 'raised'"


@dataclass(frozen=True)
class Theme:
    """What holds throughout one program, so that its parts meet."""

    homes: tuple[str, ...]  # where values from outside live
    outside: float  # the chance that a new value comes from there
    keys: str  # the sort of its dicts' keys
    keep_world: bool  # so that only the caller makes a guard fail
    breaks: float  # the chance of a graph break after a phrase


class Writer:
    def __init__(self, choices: Choices, theme: Theme, x: str, rule: Callable[[Writer], None]) -> None:
        """`rule` writes one phrase of its own choice."""
        self.choices, self.theme, self._rule = choices, theme, rule
        self.sketch = Sketch("t = x + 1\npass  #0#", (("x", x),), variables=("x", "t"), results=("t",))
        self._serial, self._blocks = itertools.count(1), [0]
        self.view = self._look()

    def block(self, length: int) -> None:
        """Writes about so many phrases into the block that is open."""
        for _ in range(3 * length):
            with self.attempt():
                self._rule(self)
                length -= 1
            if self.choices.chance(self.theme.breaks):
                with self.attempt():
                    self.write("torch._dynamo.graph_break()\n$a = x * 2")
            if not length:
                return

    @contextlib.contextmanager
    def attempt(self) -> Iterator[None]:
        before = self.sketch, self.view, list(self._blocks)
        try:
            yield
        except Rejected:
            self.sketch, self.view, self._blocks = before

    def write(self, phrase: str) -> None:
        """Raises `Rejected` if eager fails, and no handler is put round the statements."""
        parts = phrasebook.decide(phrase, self.choices).split("---\n")
        definitions, statements, changes = [*[""] * (len(parts) == 1), *parts, ""][:3]
        filler = _Filler(self)
        inside = 0 if "global" in definitions else 0.05 if "class " in definitions else 0.3  # a class breaks the graph
        if definitions.startswith(("def ", "class ", "@")) and self.choices.chance(inside):
            self._place_text(filler.fill(definitions).rstrip())
        elif definitions:
            self.add(definitions=filler.fill(definitions, outside=True).rstrip())
        statements = filler.fill(statements).rstrip()
        for change in filter(None, changes.splitlines()):
            self.add(changes=filler.fill(change, outside=True))
        before = self.sketch
        try:
            self._insert(statements)
        except Rejected as rejection:
            error = rejection.__cause__
            if not isinstance(error, _HANDLED) or filler.bodies or self.choices.chance(0.5):
                raise
            if "tensor" in str(error).lower() or (isinstance(error, RuntimeError) and "iteration" not in str(error)):
                raise  # a graph has no handlers, so torch's own errors are left to the tensor grammar
            self.sketch = before
            self._insert(filler.fill(_HANDLER).format(indented(statements), type(error).__name__))
        for block in filler.bodies:
            self._write_body(block)

    def add(self, **items: Any) -> None:
        longer: dict[str, Any] = {key: (*getattr(self.sketch, key), item) for key, item in items.items()}
        self.sketch = replace(self.sketch, **longer)

    def name(self, stem: str) -> str:
        return f"{stem}{next(self._serial)}"

    def literal(self, sort: str, outside: bool) -> str:
        """A new value. `outside` the program, it uses no variable."""
        forms = phrasebook.read("values")[self.theme.keys if sort == "key" else sort]
        usable = [
            form for form in forms if not (outside or "x" not in self.view.values) or not re.search(r"\bx\b", form)
        ]
        return _Filler(self).fill(phrasebook.decide(self.choices.pick(usable), self.choices), outside)

    def obtain(self, sort: str, named: bool = False, assignable: bool = False) -> str:
        """An expression of this sort. One that is `named` gives the same object each time."""
        there = [name for name, value in self.view.values.items() if sorts.fits(sort, value)]
        there = [name for name in there if not (assignable and name.endswith(")"))]
        reuse = 0.8 if sort == "tensor" else 0.55 if named or sort not in ("int", "item", "number", "str") else 0.25
        if there and self.choices.chance(reuse / 3 if self.theme.keep_world and sort != "tensor" else reuse):
            return self.choices.pick(there[-4:] if self.choices.chance(0.5) else there)
        if (
            self.choices.chance(
                self.theme.outside * (1 if named or (self.theme.keep_world and sort in _LOOKED_INTO) else 0.3)
            )
            and sort not in _USED_UP
        ):
            return self.place(sort)
        text = self.literal(sort, outside=False)
        if not named:
            return f"({text})"
        return self._bind(text)

    def instance(self, cls: str) -> str:
        is_global = any(f"class {cls}" in text for text in self.sketch.definitions)
        if is_global and self.choices.chance(self.theme.outside):
            return self.place(cls, f"{cls}()")
        return self._bind(f"{cls}()")

    def filled(self, text: str) -> str:
        """With new values in its slots, for use outside the program."""
        return _Filler(self).fill(text, outside=True)

    def place(self, sort: str, value: str = "") -> str:
        """A new value that lives outside the program, and the expression that reads it."""
        twins = [text for other, text in self.sketch.places if other == sort]
        value = value or (self.choices.pick(twins) if twins and self.choices.chance(0.4) else self.literal(sort, True))
        self.add(places=(sort, value))
        path = ""
        if self.choices.chance(0.3):
            wrapper, _, path = self.choices.pick(phrasebook.read("values")["holder"]).rpartition(" => ")
            value = phrasebook.about(self.known(wrapper), value)
        home = self.choices.pick(self.theme.homes) if "x" in self.view.values else "global"
        name = self.name(home[0])
        if home == "global" or (home == "cell" and self.sketch.cell):
            self.add(definitions=f"{name} = {value}")
        else:
            self.add(**{home if home == "cell" else f"{home}s": (name, value)})
        self.add(variables=(read := "self." * (home == "attribute") + name + path))
        return read

    def known(self, text: str) -> str:
        """Defines the named classes and functions that the text mentions."""
        shared = phrasebook.read("definitions")
        for name in dict.fromkeys(re.findall(r"\b\w+\b", text)):
            if name in shared and f"def:{name}" not in self.sketch.rules:
                self.add(rules=f"def:{name}")
                self.add(definitions=self.known(phrasebook.decide(self.choices.pick(shared[name]), self.choices)))
        return text

    def declare(self, name: str) -> None:
        """Lets the function that is being written assign the name."""
        is_cell = any(name == cell for cell, _ in self.sketch.cell)
        is_global = any(text.startswith(f"{name} = ") for text in self.sketch.definitions)
        if word := self.view.declarations.get(name) or "nonlocal" * is_cell or "global" * is_global:
            self._edit(lambda text: _declared(text, self._marker, f"{word} {name}"))

    def finished(self, names: list[str]) -> list[str]:
        """Expressions that show these variables, as far as they are in scope."""
        values = self.view.values
        shown = [name for name in names if name in values]
        return [f"list({name})" if isinstance(values[name], Iterator) else name for name in shown]

    @property
    def _marker(self) -> str:
        return f"pass  #{self._blocks[-1]}#"

    def _bind(self, value: str) -> str:
        name = self.name("v")
        self.add(variables=name, results=name)
        self._place_text(f"{name} = {value}")
        return name

    def _write_body(self, block: int) -> None:
        made, known = "()", len(self.sketch.results)
        with self.attempt():
            self._blocks.append(block)
            self.view = self._look()
            self.block(self.choices.between(1, 2) if len(self._blocks) <= _DEEPEST + 1 else 0)
            made = tupled(self.finished(list(self.sketch.results[known:])))
            self._blocks.pop()
        self._edit(lambda text: re.sub(rf"_made{block}\b", made, text))
        self.view = self._look()

    def _insert(self, statements: str) -> None:
        self._place_text(statements)
        self.view = self._look()

    def _place_text(self, statements: str) -> None:
        line = re.compile(rf"^( *){self._marker}", re.MULTILINE)
        self._edit(lambda text: line.sub(lambda found: f"{indented(statements, found[1])}\n{found[0]}", text))

    def _edit(self, change: Callable[[str], str]) -> None:
        sketch = self.sketch
        self.sketch = replace(sketch, body=change(sketch.body), definitions=tuple(map(change, sketch.definitions)))

    def _look(self) -> rehearsal.View:
        return rehearsal.look(self.sketch, self._blocks[-1], self.theme.keep_world)


class _Filler:
    """Fills the slots of one phrase."""

    def __init__(self, writer: Writer) -> None:
        self.writer, self.bodies = writer, list[int]()
        self._given: dict[str, str] = {}

    def fill(self, text: str, outside: bool = False) -> str:
        return phrasebook.fill(self.writer.known(text), functools.partial(self._slot, outside=outside))

    def _slot(self, mark: str, word: str, number: str, outside: bool) -> str:
        writer = self.writer
        if word == "body":
            self.bodies.append(int(writer.name("")))
            return f"pass  #{self.bodies[-1]}#"
        if word == "made":
            return f"_made{self.bodies[-1]}"
        if (key := word + number) in self._given:
            return self._given[key]
        if word == "instance":
            text = writer.instance(self._given["K"])
        elif len(word) == 1:
            text = writer.name("v" if word in _VARIABLES else word)
            if word in _VARIABLES:
                writer.add(variables=text, results=text)
        elif outside:
            text = f"({writer.literal(word, outside=True)})"
        else:
            text = writer.place(word) if mark == "@" else writer.obtain(word, bool(number), mark == "!")
            if mark == "!":
                if text.endswith(")"):
                    raise Rejected("a call cannot be assigned to")
                writer.declare(text)
        if len(word) == 1 or number or word == "instance":
            self._given[key] = text
        return text


def _declared(text: str, marker: str, declaration: str) -> str:
    """With the declaration at the top of the function that holds the marker."""
    lines = text.splitlines()
    at = next((k for k, line in enumerate(lines) if line.endswith(marker)), None)
    if at is None:
        return text
    depth = _depth(lines[at])
    while at and not (_depth(lines[at - 1]) < depth and lines[at - 1].lstrip().startswith("def ")):
        at -= 1
        depth = min(depth, _depth(lines[at]))
    line = " " * _depth(lines[at]) + declaration
    return "\n".join(lines if lines[at] == line else [*lines[:at], line, *lines[at:]])


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip())
