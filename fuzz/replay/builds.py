"""Another build of torch or of a backend, set up so that it imports its own code and not that of this process."""

from __future__ import annotations

import importlib.machinery
import importlib.metadata
import json
import sys
from collections.abc import Iterable
from dataclasses import replace

from fuzz.replay import interpreters
from fuzz.replay.interpreters import Interpreter
from fuzz.replay.runner import search_path
from harness.targets import DECLARED

_WHERE = """
import importlib.util, json, os, sys
sys.path[:] = filter(None, sys.path)
found = {name: importlib.util.find_spec(name) for name in sys.argv[1:]}
places = {name: list(spec.submodule_search_locations or [spec.origin]) for name, spec in found.items() if spec}
print(json.dumps({name: os.path.realpath(each[0]) for name, each in places.items()}))
"""


def packages(targets: Iterable[str]) -> tuple[str, ...]:
    """Those under test: torch, and the top-level package of each backend that is not torch's."""
    own = [target for target in targets if target not in DECLARED]
    registered = importlib.metadata.entry_points(group="torch_dynamo_backends") if own else ()
    modules = {entry.name: entry.module for entry in registered}
    names = (target.partition(":")[0] if ":" in target else modules.get(target, "torch") for target in own)
    return tuple(dict.fromkeys(["torch", *(name.partition(".")[0] for name in names)]))


def apart(python: str, names: Iterable[str]) -> Interpreter:
    """It keeps the current folder and `PYTHONPATH`, less the folders that would hide its own copy of these packages."""
    bare = Interpreter(interpreters.find(python), "", search=())
    own = places(bare, names)
    hides = importlib.machinery.PathFinder.find_spec
    search = (folder for folder in search_path() if not any((s := hides(n, [folder])) and s.origin for n in own))
    return interpreters.inspect(python, tuple(search))


def places(interpreter: Interpreter, names: Iterable[str]) -> dict[str, str]:
    """Where it imports each of these packages from, if it has them."""
    answer = interpreters.ask(interpreter.python, "-c", _WHERE, *names, search=interpreter.search)
    try:
        return dict(json.loads(answer.stdout.strip().rpartition("\n")[2]))
    except (ValueError, TypeError):  # `inspect` says what is wrong with it
        return {}


def doubts(baseline: Interpreter, names: tuple[str, ...]) -> list[str]:
    """What keeps a baseline from telling regressions from old bugs."""
    theirs, ours = places(baseline, names), places(replace(baseline, python=sys.executable, search=None), names)
    if missing := [name for name in names if name in ours and name not in theirs]:
        return [f"The baseline cannot import {name}, so it cannot run that backend's findings." for name in missing]
    if theirs != ours:
        return []
    shown = " and ".join(f"{name} ({place})" for name, place in ours.items())
    return [f"The baseline imports the same files as this run: {shown}. No change to them can show as a regression."]
