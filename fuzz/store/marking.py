"""A person's decisions about findings: status, link, merging and splitting. Each is one write, and reversible."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from fuzz.store.finding import Finding, Status
from fuzz.store.selection import Selection
from harness.errors import UserError


def set_status(finding: Finding, status: Status) -> Finding:
    return replace(finding, status=status, duplicate_of="")


def set_upstream(finding: Finding, link: str) -> Finding:
    """Link an open finding, which makes it reported; an empty link undoes both."""
    if link and not is_link(link):
        raise UserError(f"--upstream takes a link such as https://github.com/pytorch/pytorch/issues/1, not '{link}'.")
    linked = replace(finding, upstream=link)
    return _reopen(linked) if finding.status in (Status.OPEN, Status.REPORTED) else linked


def is_link(text: str) -> bool:
    return re.fullmatch(r"https?://[^\s<>\"`]+", text) is not None


def merge_target(selection: Selection, id: str, into: str) -> str:
    """The finding that `id` becomes a duplicate of: `into`, or what that is itself a duplicate of."""
    chain = [id]
    while into not in chain:
        chain.append(into)
        primary = selection.get(into)
        if primary.status != Status.DUPLICATE or not primary.duplicate_of:
            return into
        into = primary.duplicate_of
    raise UserError(f"A finding cannot be a duplicate of itself ({' -> '.join([*chain, into])}).")


def primary_of(id: str, findings: Mapping[str, Finding]) -> str:
    """Where its merges end among `findings`. What it was merged into may since have been merged too."""
    chain = [id]
    while (into := findings[chain[-1]].duplicate_of) in findings and into not in chain:
        chain.append(into)
    return chain[-1]


def merge(finding: Finding, into: str) -> Finding:
    return replace(finding, status=Status.DUPLICATE, duplicate_of=into)


def split(finding: Finding) -> Finding:
    if finding.status != Status.DUPLICATE:
        advice = " To take an alias off it, use --split-alias N." if finding.aliases else ""
        raise UserError(f"{finding.id} is not a duplicate, so there is nothing to split.{advice}")
    return _reopen(finding)


def split_aliases(finding: Finding, numbers: tuple[int, ...]) -> Finding:
    """Move aliases, numbered from 1 as `fuzz show` lists them, to the signatures that are never merged in."""
    for number in numbers:
        if not 1 <= number <= len(finding.aliases):
            raise UserError(f"{finding.id} has no alias {number}. `fuzz show {finding.id}` lists those it has.")
    taken = [finding.aliases[number - 1] for number in numbers]
    return replace(
        finding,
        aliases=tuple(alias for alias in finding.aliases if alias not in taken),
        distinct=tuple(dict.fromkeys([*finding.distinct, *taken])),
    )


def _reopen(finding: Finding) -> Finding:
    return set_status(finding, Status.REPORTED if finding.upstream else Status.OPEN)
