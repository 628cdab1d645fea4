"""The findings among which a person's own difference is looked up."""

from __future__ import annotations

import itertools
from dataclasses import dataclass, replace

from fuzz.store import shipped
from fuzz.store.finding import Finding, Replayed
from fuzz.store.folder import Store, free_id
from fuzz.store.marking import primary_of
from fuzz.triage.known import Known, known_by
from fuzz.triage.merging import same_cause


@dataclass
class Catalogue:
    """The findings of the user's folder, and behind them the shipped ones."""

    findings: dict[str, Finding]
    known: list[Known]

    @classmethod
    def load(cls, own: Store, with_shipped: bool, release: str, device: str) -> Catalogue:
        ours, theirs = {finding.id: finding for finding in own.load()[0]}, Store(shipped.FINDINGS)
        homes = {id: (f, theirs) for id, f in missing_from(ours, theirs.load()[0] if with_shipped else []).items()}
        homes |= {id: (finding, own) for id, finding in ours.items()}
        findings, known = {id: finding for id, (finding, _) in homes.items()}, []
        for id, (finding, store) in homes.items():
            if finding.results.get(release) is not Replayed.FIXED and (finding.is_on(device) or finding.is_on("cpu")):
                known += known_by(finding, primary_of(id, findings), store.case(finding.id))
        return cls(findings, known)


def missing_from(ours: dict[str, Finding], theirs: list[Finding]) -> dict[str, Finding]:
    """The shipped findings that the user lacks. One whose id names another bug there goes under a free id."""
    signatures = {(signature, finding.device) for finding in ours.values() for signature in finding.signatures}
    taken = {*ours, *(finding.id for finding in theirs)}
    ids = {}
    for finding in theirs:
        namesake = ours.get(finding.id)
        pairs = itertools.product(namesake.signatures if namesake else (), finding.signatures)
        if (finding.signature, finding.device) in signatures or any(a == b or same_cause(a, b) for a, b in pairs):
            continue
        ids[finding.id] = free_id(finding.id, taken) if namesake else finding.id
        taken.add(ids[finding.id])
    return {ids[f.id]: replace(f, duplicate_of=ids.get(f.duplicate_of, f.duplicate_of)) for f in theirs if f.id in ids}
