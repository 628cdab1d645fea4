"""Lists, tuples and dicts of tensors, which the program reads from and may return."""

from __future__ import annotations

from fuzz.generate.builder import Builder, Grade
from fuzz.generate.literals import kind, listed, tupled
from fuzz.generate.operands import Wanted, like, obtain
from fuzz.generate.rules import Production


def _members(b: Builder) -> list[str]:
    x = obtain(b, Wanted(ranks=(1, 3)))
    return [x, *(like(b, x) for _ in range(b.choices.below(3)))]


def _use(b: Builder, container: str, expression: str, members: list[str]) -> None:
    name = b.name()
    b.state(f"{name} = {expression}")
    b.admit(name, Grade.EXACT, members)
    if b.choices.chance(0.7):
        b.sketch.unused.append(container)


def joined_list(b: Builder) -> None:
    members, parts = _members(b), b.name("parts")
    b.state(f"{parts} = [{listed(members)}]")
    if b.choices.chance(0.25):
        b.state(f"{parts}.append({members[0]}.clone())", effect=True)
    _use(b, parts, f"torch.{b.pick(('cat', 'cat', 'stack'))}({parts})", members)


def indexed_tuple(b: Builder) -> None:
    members, group = _members(b), b.name("group")
    b.state(f"{group} = {tupled(members)}")
    _use(b, group, f"{group}[0] + {group}[-1]" if kind(b[members[0]].dtype) != "i" else f"{group}[-1].clone()", members)


def keyed_dict(b: Builder) -> None:
    members, table = _members(b), b.name("table")
    b.state(f'{table} = {{"first": {members[0]}, "last": {members[-1]}}}')
    _use(b, table, f'torch.cat([{table}["last"], {table}["first"]])', members)


RULES = [
    Production("list", joined_list, 4, script=True),
    Production("tuple", indexed_tuple, script=True),
    Production("dict", keyed_dict),
]
