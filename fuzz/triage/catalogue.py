"""The findings among which a person's own difference is looked up."""

from __future__ import annotations

from dataclasses import dataclass

from fuzz.store import shipped
from fuzz.store.finding import Finding, Replayed
from fuzz.store.folder import Store
from fuzz.triage.known import Known, known_by


@dataclass
class Catalogue:
    """The findings of the user's folder, and behind them the shipped ones."""

    findings: dict[str, Finding]
    known: list[Known]

    @classmethod
    def load(cls, own: Store, with_shipped: bool, release: str, device: str) -> Catalogue:
        stores = {store.path.resolve(): store for store in [Store(shipped.FINDINGS)] * with_shipped + [own]}
        homes = {f.id: (f, store) for store in stores.values() for f in store.load()[0]}
        known = []
        for finding, store in homes.values():
            if finding.results.get(release) is not Replayed.FIXED and (finding.is_on(device) or finding.is_on("cpu")):
                primary = finding.duplicate_of if finding.duplicate_of in homes else finding.id
                known += known_by(finding, primary, store.case(finding.id))
        return cls({id: finding for id, (finding, _) in homes.items()}, known)
