"""The run's view of the findings: which are known, which it has hit, and what it adds to the store."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

from fuzz.store import shipped
from fuzz.store.finding import Finding, Replayed, Signature
from fuzz.store.folder import Store, free_id
from fuzz.triage import identity
from fuzz.triage.features import features
from fuzz.triage.investigation import Conclusion
from fuzz.triage.known import Divergence, Known, match
from fuzz.triage.merging import same_cause
from fuzz.triage.records import Confirmed
from harness.verdict import Severity

_EXAMPLES = 3
_LIVE = (Replayed.REPRODUCES, Replayed.FLAKY)


class Ledger:
    def __init__(
        self,
        store: Store,
        release: str,
        use_shipped: bool,
        hit: dict[str, dict[str, Any]],
        announce: Callable[[Finding, bool], None],
    ) -> None:
        self._store, self._release, self._hit, self._announce = store, release, hit, announce
        stored, self.damaged = store.load()
        self._findings = {finding.id: finding for finding in stored}
        self._shipped = Store(shipped.FINDINGS)
        theirs = _missing_from(self._findings, self._shipped.load()[0] if use_shipped else [])
        self._only_shipped = {finding.id: finding for finding in theirs.values()}
        self._shipped_as = {finding.id: name for name, finding in theirs.items()}
        self._learned: list[tuple[str, Signature]] = []
        self._verified: dict[str, bool] = {}
        self._waiting: dict[str, list[Divergence]] = {}
        self._unaudited: dict[str, int] = {}
        self._met_beside: Counter[tuple[str, str]] = Counter()
        self._known: list[Known] | None = None

    @property
    def known(self) -> list[Known]:
        """The findings that may be live on this torch. A fixed one must not explain anything away."""
        if self._known is None:
            everything = self._only_shipped | self._findings
            live = {id: f for id, f in everything.items() if self._may_be_live(f)}
            self._known = [
                Known(self._leader(f), signature, f.distinct, signature != f.signature, self._improvable(f))
                for f in live.values()
                for signature in f.signatures
            ]
            self._known += [Known(id, s, live[id].distinct, is_alias=True) for id, s in self._learned if id in live]
        return self._known

    def hit(self, id: str, divergence: Divergence) -> str | None:
        """Counts a hit. If the finding must first prove to be live here, returns its script, once."""
        finding = self._findings.get(id) or self._only_shipped.get(id)
        if finding is None:
            return None
        if id in self._verified or (id in self._findings and self._release in finding.results):
            self._count(finding, new=False)
            return None
        first = id not in self._waiting
        self._waiting.setdefault(id, []).append(divergence)
        if not first:
            return None
        return self._store.repro(id) if id in self._findings else self._shipped.repro(self._shipped_as[id])

    def verified(self, id: str, live: bool) -> list[Divergence]:
        """Returns the divergences that the finding turns out not to explain."""
        self._verified[id], self._known = live, None
        waiting = self._waiting.pop(id, [])
        if not live:
            return [replace(divergence, suspect="") for divergence in waiting]
        if id not in self._findings:  # the user's folder gets every bug that their torch has shown
            finding, name = self._only_shipped.pop(id), self._shipped_as[id]
            finding = replace(finding, results={**finding.results, self._release: Replayed.REPRODUCES})
            finding, _ = self._store.add(finding, self._shipped.case(name), self._shipped.repro(name))
            self._findings[id := finding.id] = finding
        for _ in waiting:
            self._count(self._findings[id], new=False)
        return []

    def wants_audit(self, hit: Divergence) -> bool:
        """Cheap recognition can be fooled, so ever rarer samples of what it recognised are reduced all the same."""
        if identity.is_self_evident(hit.symptom):
            return False
        count = self._unaudited[hit.suspect] = self._unaudited.get(hit.suspect, 0) + 1
        finding = self._findings.get(hit.suspect)
        if finding is None or identity.operators(finding.signature.needs):
            return count in (16, 256) or count % 2048 == 0
        # With no operator to take away the evidence is weak, so each further class of operation is sampled too.
        beside = [(hit.suspect, role) for role in identity.roles(features(hit.source) - set(finding.signature.needs))]
        self._met_beside.update(beside)
        return any(self._met_beside[key] in (1, 2, 4) for key in beside) or count in (2, 8, 32) or count % 128 == 0

    def audit_failed(self, id: str) -> None:
        self._unaudited[id] = 0

    def enter(self, conclusion: Conclusion) -> str:
        """Stores what is new in a conclusion, and returns the id of its finding."""
        signature, id = conclusion.signature, conclusion.known
        if signature is None:
            return id
        if not id:
            assert conclusion.new
            self._reload()
            twin = match(self.known, signature)  # another lane or run may have been quicker
            if twin is None:
                return self._add(conclusion.new)
            id = twin.id
        elif conclusion.new and self._is_new(id):
            self._improve(id, conclusion.new)
        if all(known.signature != signature for known in self.known):
            self._link(id, signature, conclusion.example)
        return id

    def learned_to_json(self) -> list[dict[str, Any]]:
        return [{"id": id, **asdict(signature)} for id, signature in self._learned]

    def restore_learned(self, items: list[dict[str, Any]]) -> None:
        self._learned = [(i["id"], Signature(i["target"], i["symptom"], tuple(i["needs"]))) for i in items]
        self._known = None

    def _add(self, confirmed: Confirmed) -> str:
        finding, added = self._store.add(confirmed.finding, confirmed.case, confirmed.repro, self._only_shipped)
        came_back = not added and not self._may_be_live(finding)
        self._findings[finding.id], self._verified[finding.id], self._known = finding, True, None
        self._count(finding, new=added or came_back, hits=0)
        return finding.id

    def _improve(self, id: str, better: Confirmed) -> None:
        old, old_case = self._store.get(id), self._store.case(id)
        aliases = tuple(
            signature
            for signature in (*old.signatures, *better.finding.aliases)
            if signature != better.finding.signature
        )
        marks = {key: getattr(old, key) for key in ("id", "status", "upstream", "duplicate_of", "distinct")}
        finding = self._store.replace(replace(better.finding, aliases=aliases, **marks), better.case, better.repro)
        self._store.add_example(id, old_case)
        self._findings[id], self._known = finding, None
        self._hit[id] |= {"target": finding.target, "kind": finding.kind, "statements": finding.statements}

    def _link(self, id: str, signature: Signature, example: str) -> None:
        """Only this run's findings are rewritten, so that a run with nothing new leaves the folder as it was."""
        if self._is_new(id):
            self._findings[id] = self._store.update(id, lambda f: replace(f, aliases=(*f.aliases, signature)))
            if len(self._store.examples(id)) < _EXAMPLES:
                self._store.add_example(id, example)
        else:
            self._learned.append((id, signature))
        self._known = None

    def _reload(self) -> None:
        self._findings, self._known = {finding.id: finding for finding in self._store.load()[0]}, None

    def _count(self, finding: Finding, new: bool, hits: int = 1) -> None:
        if finding.id not in self._hit:
            row = {key: getattr(finding, key) for key in ("id", "target", "kind", "statements")}
            self._hit[finding.id] = {**row, "new": new, "hits": 0}
            self._announce(finding, new)
        self._hit[finding.id]["hits"] += hits

    def _is_new(self, id: str) -> bool:
        return bool(self._hit.get(id, {}).get("new"))

    def _improvable(self, finding: Finding) -> Severity | None:
        return finding.severity if self._is_new(finding.id) else None

    def _may_be_live(self, finding: Finding) -> bool:
        return self._verified.get(finding.id, finding.expected(self._release) in _LIVE)

    def _leader(self, finding: Finding) -> str:
        """A duplicate's signatures lead to the finding that it was merged into."""
        merged = finding.duplicate_of
        return merged if merged in self._findings or merged in self._only_shipped else finding.id


def _missing_from(ours: dict[str, Finding], theirs: list[Finding]) -> dict[str, Finding]:
    """The shipped findings that the user lacks, by folder. One whose id names another bug there gets a free id."""
    signatures = {signature for finding in ours.values() for signature in finding.signatures}
    taken = {*ours, *(finding.id for finding in theirs)}
    ids = {}
    for finding in theirs:
        namesake = ours.get(finding.id)
        pairs = itertools.product(namesake.signatures if namesake else (), finding.signatures)
        if finding.signature in signatures or any(a == b or same_cause(a, b) for a, b in pairs):
            continue
        ids[finding.id] = free_id(finding.id, taken) if namesake else finding.id
        taken.add(ids[finding.id])
    missing = (finding for finding in theirs if finding.id in ids)
    return {f.id: replace(f, id=ids[f.id], duplicate_of=ids.get(f.duplicate_of, f.duplicate_of)) for f in missing}
