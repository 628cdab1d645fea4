"""The points at which an aimed run counts programs, each with words that may tell which rules reach it."""

from __future__ import annotations

import ast
import functools
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from fuzz.campaign.aiming import operators
from fuzz.campaign.aiming.aim import Aim
from fuzz.generate.words import words
from harness.blame import source
from harness.blame.experiment import Function
from harness.blame.sites import Site, sites
from harness.blame.source import Definition
from harness.worker import watch
from harness.worker.protocol import Watch

Hints = dict[str, float]  # words, each with its weight up to 1

_BESIDE, _CALLER, _GIVING_UP = 0.1, 0.05, 0.1  # the worth of a point, where an aimed line has 1
_GIVES_UP = re.compile(r"raise\b|raise_\w+\(|unimplemented\w*\(|\w*log\w*\.|warnings\.")
_FLAG = re.compile(r"config\.(?:cpp\.)?(\w+)")
_MOST_FUNCTIONS = 30  # beyond which their callers are not looked for
_MOST_USES, _MOST_CALLERS, _MOST_FILES, _DEPTH, _FADING = 20, 12, 4, 3, 0.85
_AROUND = 2  # lines on each side of a use


@dataclass(frozen=True, eq=False)
class Point:
    key: str
    worth: float
    general: Hints  # of its function
    own: Hints = field(default_factory=dict)
    function: Function | None = None  # none for an operator
    line: int = 0  # if it is an aimed line
    nearest: Point | None = None  # a program that reaches this came closest

    @property
    def file(self) -> str:
        return self.function.file if self.function else ""

    @property
    def is_aimed(self) -> bool:
        return bool(self.line) or self.function is None


def points_of(aim: Aim) -> list[Point]:
    found = [Point(name, 3.0, _with_callers(_named(name, 1.0), name, "")) for name in aim.operators]
    holding = ((source.holding(file, line) for line in lines) for file, lines in aim.lines.items())
    definitions = list(dict.fromkeys(each for held in holding for each in held if each))
    for definition in definitions:
        file, entry = definition.function.file, None
        hints = _merged(_hints(definition), _discounted(_told(definition.node.body, 0.35), file))
        parameters = (each.arg for each in (*definition.node.args.args, *definition.node.args.kwonlyargs))
        hints = _merged(hints, _discounted(dict.fromkeys(parameters, 0.9), file))  # an operator's are its keywords
        hints |= dict.fromkeys(_flags(definition), 1.0)
        if len(definitions) <= _MOST_FUNCTIONS:
            names = [_outermost(definition).name, *(scope.name for scope in definition.around[:1])]
            name = next((name for name in names if _uses(name, file)), names[0])  # `create` goes by its class
            hints = _with_callers(hints, name, file)
            for caller in _callers(name, file)[:_MOST_CALLERS]:
                if caller not in definitions and watch.takes_probes(caller.function):
                    key = next(iter(sites(caller.node)), Site(caller.node, None)).key(caller.function.file)
                    found.append(entry := Point(key, _CALLER, hints, {}, caller.function))
        found += _inside(definition, set(aim.lines[file]), hints, entry)
    return list({point.key: point for point in found}.values())


def watch_of(aim: Aim, points: Iterable[Point]) -> Watch:
    return Watch(tuple(dict.fromkeys(point.function for point in points if point.function)), aim.operators)


def _flags(definition: Definition) -> list[str]:
    """Those read by the function, or by a check that its decorators name."""
    named = set(operators.identifiers(n for each in _outermost(definition).decorator_list for n in ast.walk(each)))
    checks = (each.node for each in source.definitions(definition.function.file) if each.node.name in named)
    return [flag for node in (definition.node, *checks) for flag in _FLAG.findall(ast.unparse(node))]


def _inside(definition: Definition, lines: set[int], hints: Hints, entry: Point | None) -> Iterator[Point]:
    function, made = definition.function, dict[Site | None, Point | None]({None: entry})
    first = None
    for site in sites(definition.node):
        above, text = made.get(site.within), " ".join(map(ast.unparse, site.parts))
        is_aimed = site.is_statement and site.node.lineno in lines
        worth = 1.0 if is_aimed else _BESIDE if site.is_statement or above is None else above.worth
        own = _merged({word: _FADING * w for word, w in _conditions(site).items()}, _told(site.parts, 0.45))
        own = _discounted(own, function.file)
        line, nearest = site.node.lineno * is_aimed, above if site.within else first or entry
        if site.is_statement or watch.takes_probes(function):
            worth *= _GIVING_UP if _GIVES_UP.match(text) else 1
            made[site] = point = Point(site.key(function.file), worth, hints, own, function, line, nearest)
            first = first or point
            yield point


def _conditions(site: Site) -> Hints:
    """Of the branches that it lies in. The test of an `else` tells what does not lead there."""
    if (above := site.within) is None:
        return {}
    is_else = isinstance(above.node, ast.If) and site.node in above.node.orelse
    return _merged(_conditions(above), {} if is_else else _told(above.parts, 0.7))


def _told(parts: Iterable[ast.AST], weight: float) -> Hints:
    """A short string is likely to be the name of a method or an operator, and says more than a variable does."""
    nodes = [node for part in parts for node in ast.walk(part)]
    strings = [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    names = [name for name in strings if name.isidentifier()]
    names += [
        n.attr for n in nodes if isinstance(n, ast.Attribute) and re.search(r"aten$|config", ast.unparse(n.value))
    ]
    attributes = (node.attr for node in nodes if isinstance(node, ast.Attribute))
    return _merged(
        dict.fromkeys(words(" ".join(operators.identifiers(nodes))), weight * 0.6),
        dict.fromkeys(words(" ".join(attributes)), weight * 0.8),
        *(_named(name, min(1.0, weight * 1.6)) for name in names),
    )


def _hints(definition: Definition) -> Hints:
    top = _outermost(definition)
    scopes = (_named(scope.name.removesuffix("Variable"), 0.9) for scope in definition.around)
    names = (_named(name, 1.1) for name in (definition.node.name, top.name))
    return _merged(
        _named(definition.function.file.removesuffix("/__init__.py").rpartition("/")[2].removesuffix(".py"), 0.75),
        _told(top.decorator_list, 0.4),
        _discounted(_merged(*scopes, *names), definition.function.file),
        *(_named(name, 1.0) for name in operators.registered(top)),
    )


def _discounted(hints: Hints, file: str) -> Hints:
    """A word that much of the file uses, such as `create`, says little of one function."""
    counts, most = _mentions(file)
    return {word: weight * (1 - 0.7 * math.log(counts[word] or 1, most)) for word, weight in hints.items()}


@functools.cache
def _mentions(file: str) -> tuple[Counter[str], int]:
    functions = operators.text_of(file).split("def ")
    return Counter(word for text in functions for word in words(text)), len(functions) + 20


def _with_callers(hints: Hints, name: str, file: str) -> Hints:
    """A helper is reached through what calls it, and an operator through the decompositions that use it."""
    for where, line in _uses(name, file) if file else ():
        rows = operators.text_of(where).split("\n")
        if (
            where == file and re.search(rf"[ (=]{name}[,)]", rows[line - 1]) and not name[0].isupper()
        ):  # it is registered
            around = (row.partition("#")[0] for row in rows[max(0, line - 1 - _AROUND) : line + _AROUND])
            hints = _merged(hints, _discounted(dict.fromkeys(words(" ".join(around)), 0.9), where))
    level, weight = [(name, file)], 0.75 if name[0].isupper() else 1.0  # a class has users of all its methods
    for _ in range(_DEPTH):
        callers = [caller for each in level for caller in _callers(*each)][:_MOST_CALLERS]
        weight *= _FADING
        hints = _merged(hints, *({word: weight * w for word, w in _hints(caller).items()} for caller in callers))
        unregistered = (caller for caller in callers if not operators.registered(_outermost(caller)))
        level = [(_outermost(caller).name, caller.function.file) for caller in unregistered]
    return hints


@functools.cache
def _callers(name: str, file: str) -> list[Definition]:
    holders = dict.fromkeys(source.holding(*place) for place in _uses(name, file))
    return [each for each in holders if each and _outermost(each).name != name]


@functools.cache
def _uses(name: str, file: str) -> list[tuple[str, int]]:
    """Files and lines, found by name alone, so a common one has none. Without a file, the name is an operator's."""
    use = re.compile(rf"(?<!def )(?<!class )\b{name}\b" if file else rf"\b(aten|prims)\.{name}\b")
    beside = sorted(source.path_of(file).parent.glob("*.py")) if "/" in file else []
    files = [file] * bool(file) + [f"{file.rpartition('/')[0]}/{path.name}" for path in beside]
    files += operators.IMPLEMENTING if not file or re.match("torch/_(refs|prims|decomp|inductor)", file) else ()
    texts = {each: text for each in files if name in (text := operators.text_of(each)) and use.search(text)}
    if len(texts) > _MOST_FILES and file:
        texts = {file: texts[file]} if file in texts else {}
    found = [(each, text.count("\n", 0, at.start()) + 1) for each, text in texts.items() for at in use.finditer(text)]
    return found if len(found) <= _MOST_USES or not file else []


def _outermost(definition: Definition) -> ast.FunctionDef:
    return next((scope for scope in definition.around if isinstance(scope, ast.FunctionDef)), definition.node)


def _named(name: str, weight: float) -> Hints:
    """The whole name says more than its parts."""
    whole = name.strip("_").lower()
    return dict.fromkeys(words(name), weight * 0.7) | {whole: weight}


def _merged(*hints: Hints) -> Hints:
    merged: Hints = {}
    for each in hints:
        merged |= {word: weight for word, weight in each.items() if weight > merged.get(word, 0)}
    return merged
