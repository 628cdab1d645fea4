"""The run's view of the findings: which are known, which it has hit, and what it adds to the store."""

from __future__ import annotations

import contextlib
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import Any, TypeVar

from fuzz.campaign.tally import add
from fuzz.replay import repro
from fuzz.store import shipped
from fuzz.store.cause import Cause
from fuzz.store.finding import PRESENT, Finding, Reliability, Replayed, Signature, Status
from fuzz.store.folder import Store, free_id
from fuzz.store.marking import primary_of
from fuzz.triage import identity
from fuzz.triage.catalogue import missing_from
from fuzz.triage.features import features
from fuzz.triage.investigation import Conclusion
from fuzz.triage.known import Divergence, Known, known_by, match
from fuzz.triage.records import Confirmed
from harness.errors import UserError

T = TypeVar("T")

_EXAMPLES = 3


class Ledger:
    """A finding keeps the id under which the run first saw it. Its record has its folder's name, which can change."""

    def __init__(
        self,
        store: Store,
        release: str,
        use_shipped: bool,
        hit: dict[str, dict[str, Any]],
        announce: Callable[[Finding, dict[str, Any]], None],
        device: str = "cpu",
        has_baseline: bool = False,
        dismissed: dict[str, int] | None = None,
    ) -> None:
        self._store, self._release, self._hit, self._announce, self._device = store, release, hit, announce, device
        self._has_baseline = has_baseline
        self._regression = {id: row["regression"] for id, row in hit.items() if "regression" in row}
        stored, self.damaged = store.load()
        self._findings = {finding.id: finding for finding in stored if self._counts_here(finding)}
        self._shipped = Store(shipped.FINDINGS)
        theirs = list(filter(self._counts_here, self._shipped.load()[0])) if use_shipped else []
        self._only_shipped = missing_from(self._findings, theirs)
        # What is intended, or eager's own fault, is recognised so that it costs no reduction, but is nobody's finding.
        wontfix = {id for id, finding in self._only_shipped.items() if finding.status is Status.WONTFIX}
        self._dismissed = set() if dismissed is None else wontfix
        self._dismissed_hits = {} if dismissed is None else dismissed
        self._learned: list[tuple[str, Signature]] = []
        self._verified: dict[str, bool] = {}
        self._waiting: dict[str, list[Divergence]] = {}
        self._unaudited: dict[str, int] = {}
        self._met_beside: Counter[tuple[str, str]] = Counter()
        self._known: list[Known] | None = None
        self._cases: dict[str, str] = {}

    @property
    def known(self) -> list[Known]:
        """The findings that may be live on this torch. A fixed one must not explain anything away."""
        if self._known is None:
            everything = self._only_shipped | self._findings
            live = {id: f for id, f in everything.items() if self._may_be_live(id, f)}
            self._known = []
            for id, f in live.items():
                primary = primary_of(id, everything)
                self._known += known_by(
                    f, id if self.is_refuted(primary) else primary, self._case(id), self._is_new(id)
                )
            by_id = {known.id: known for known in reversed(self._known)}
            self._known += [replace(by_id[id], signature=s, is_alias=True) for id, s in self._learned if id in by_id]
        return self._known

    @property
    def regressions(self) -> frozenset[str]:
        return frozenset(id for id, regression in self._regression.items() if regression)

    def unjudged(self) -> dict[str, str]:
        """The scripts of the known findings that have not been tried on the baseline."""
        scripts = {}
        for id in {known.id for known in self.known} - self._regression.keys():
            store, findings = (
                (self._store, self._findings) if id in self._findings else (self._shipped, self._only_shipped)
            )
            with contextlib.suppress(UserError):  # a person may have renamed its folder
                scripts[id] = store.repro(findings[id].id)
        return scripts

    def is_flaky(self, id: str) -> bool:
        return (self._findings.get(id) or self._only_shipped[id]).reliability is not Reliability.ALWAYS

    def hit(self, id: str, divergence: Divergence) -> str | None:
        """Counts a hit. If the finding must first prove to be live here, returns its script, once."""
        finding = self._findings.get(id) or self._only_shipped.get(id)
        if finding is None:
            return None
        is_recorded = id in self._findings and self._release in finding.results and finding.is_on(self._device)
        if id in self._verified or (is_recorded and not self._has_baseline):  # a patch leaves the release as it was
            self._count(id, finding, new=False)
            return None
        if id in self._waiting:
            self._waiting[id].append(divergence)
            return None
        script = self._in_folder(id, self._store.repro) if id in self._findings else self._shipped.repro(finding.id)
        if script is None:
            return None
        self._waiting[id] = [divergence]
        return script if finding.is_on(self._device) else repro.moved(script, self._device)

    def recorded(self, id: str) -> tuple[str, Signature] | None:
        """The case of a shipped finding whose script is on record as failing on this release and device."""
        finding = self._only_shipped.get(id)
        if finding and finding.is_on(self._device) and finding.results.get(self._release) is Replayed.REPRODUCES:
            return self._shipped.case(finding.id), finding.signature
        return None

    def is_refuted(self, id: str) -> bool:
        """Whether its script has passed here. Tasks that were under way may still name it."""
        return self._verified.get(id) is False

    def verified(self, id: str, live: bool | None, regression: bool | None = None) -> list[Divergence]:
        """Returns the divergences that the finding turns out not to explain. Without an answer, the next hit asks."""
        waiting = self._waiting.pop(id, [])
        if live is not None:
            self._verified[id], self._known = live, None
        if not live:
            return [replace(divergence, suspect="") for divergence in waiting]
        self._mark(id, regression)
        if id in self._dismissed and not regression:
            self._count(id, self._only_shipped[id], new=False, hits=len(waiting))
            return []
        self._dismissed.discard(id)
        if finding := self._only_shipped.pop(id, None):  # the user's folder gets every bug that their torch has shown
            results = {self._release: Replayed.REPRODUCES} if finding.is_on(self._device) else {}
            copy = replace(finding, id=id, results=finding.results | results)
            self._findings[id], _ = self._store.add(
                copy, self._shipped.case(finding.id), self._shipped.repro(finding.id)
            )
        if id in self._findings:
            self._count(id, self._findings[id], new=False, hits=len(waiting))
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
            self.reload()
            others = [known for known in self.known if known.id not in conclusion.apart]
            if conclusion.regression:  # however much it looks like an old bug, it is none
                others = [known for known in others if known.id in self.regressions]
            cure = conclusion.new.finding.cause and conclusion.new.finding.cause.cure
            # Another lane or run may have been quicker.
            cured = (known for known in others if cure and not cure.is_broad and known.cure == cure)
            twin = match(others, signature) or next(cured, None)
            if twin is None:
                return self._add(conclusion.new, conclusion.regression)
            id = twin.id
        elif conclusion.new and self._is_new(id) and conclusion.regression == self._regression.get(id):
            self._in_folder(id, partial(self._improve, id, conclusion.new))
        if all(known.signature != signature for known in self.known):
            # Only this run's findings are rewritten, so that a run with nothing new leaves the folder as it was.
            if self._is_new(id):
                self._in_folder(id, partial(self._add_alias, id, signature, conclusion.example))
            else:
                self._learned.append((id, signature))
            self._known = None
        return id

    def explained(self, id: str, cause: Cause) -> None:
        if finding := self._in_folder(id, lambda folder: self._store.update(folder, partial(replace, cause=cause))):
            self._findings[id], self._known = finding, None

    def learned_to_json(self) -> list[dict[str, Any]]:
        return [{"id": self._findings[id].id if id in self._findings else id, **asdict(s)} for id, s in self._learned]

    def restore_learned(self, items: list[dict[str, Any]]) -> None:
        self._learned = [(i["id"], Signature(i["target"], i["symptom"], tuple(i["needs"]))) for i in items]
        self._known = None

    def reload(self) -> None:
        """Takes in what other runs have stored, and follows the folders that a person has renamed."""
        stored = {finding.id: finding for finding in self._store.load()[0] if self._counts_here(finding)}
        followed = {}
        for id, old in self._findings.items():
            alike = (f for f in stored.values() if old.signature in f.signatures and f.is_on(old.device))
            if new := next(alike, None) if stored.get(old.id) != old else old:
                followed[id] = stored.pop(new.id)
                self._hit.get(id, {})["id"] = new.id
        for finding in stored.values():
            followed[free_id(finding.id, followed)] = finding
        self._findings, self._known = followed, None

    def _case(self, id: str) -> str:
        if id not in self._cases:
            store, finding = (
                (self._store, self._findings[id]) if id in self._findings else (self._shipped, self._only_shipped[id])
            )
            with contextlib.suppress(UserError):  # a person may have renamed its folder
                self._cases[id] = store.case(finding.id)
        return self._cases.get(id, "")

    def _in_folder(self, id: str, action: Callable[[str], T]) -> T | None:
        """Acts on the folder under its present name. A person may have deleted it, or be editing it."""
        self.reload()
        with contextlib.suppress(UserError, FileNotFoundError):
            return action(self._findings[id].id) if id in self._findings else None
        return None

    def _add(self, confirmed: Confirmed, regression: bool | None) -> str:
        signature = confirmed.finding.signature
        if regression and (old := next((known.id for known in self.known if known.signature == signature), "")):
            signature = replace(signature, needs=(*signature.needs, f"{identity.CULPRIT}not that of {old}"))
            confirmed = replace(confirmed, finding=replace(confirmed.finding, signature=signature))
        reserved = [*self._only_shipped, *self._findings, *self._hit]
        finding, added = self._store.add(confirmed.finding, confirmed.case, confirmed.repro, reserved)
        id = next((id for id, other in self._findings.items() if other.id == finding.id), finding.id)
        came_back = not added and not self._may_be_live(id, finding)
        self._findings[id], self._verified[id], self._known = finding, True, None
        self._mark(id, regression)
        self._count(id, finding, new=added or came_back, hits=0)
        return id

    def _improve(self, id: str, better: Confirmed, folder: str) -> None:
        old, old_case = self._store.get(folder), self._store.case(folder)
        aliases = tuple(s for s in (*old.signatures, *better.finding.aliases) if s != better.finding.signature)
        marks = {key: getattr(old, key) for key in ("id", "status", "upstream", "note", "duplicate_of", "distinct")}
        finding = self._store.replace(replace(better.finding, aliases=aliases, **marks), better.case, better.repro)
        self._findings[id], self._cases[id], self._known = finding, better.case, None
        self._hit[id] |= {"target": finding.target, "kind": finding.kind, "statements": finding.statements}
        self._store.add_example(folder, old_case)

    def _add_alias(self, id: str, signature: Signature, example: str, folder: str) -> None:
        self._findings[id] = self._store.update(folder, lambda f: replace(f, aliases=(*f.aliases, signature)))
        if len(self._store.examples(folder)) < _EXAMPLES:
            self._store.add_example(folder, example)

    def _mark(self, id: str, regression: bool | None) -> None:
        if self._has_baseline:
            self._regression[id] = regression
            self._hit.get(id, {})["regression"] = regression

    def _count(self, id: str, finding: Finding, new: bool, hits: int = 1) -> None:
        if id in self._dismissed:
            add(self._dismissed_hits, id, hits)
            return
        if id not in self._hit:
            row = {key: getattr(finding, key) for key in ("id", "target", "kind", "statements")}
            self._hit[id] = {**row, "new": new, "hits": 0}
            self._mark(id, self._regression.get(id))
            self._announce(finding, self._hit[id])
        self._hit[id]["hits"] += hits

    def _is_new(self, id: str) -> bool:
        return bool(self._hit.get(id, {}).get("new"))

    def _may_be_live(self, id: str, finding: Finding) -> bool:
        return self._verified.get(id, finding.expected(self._release) in PRESENT)

    def _counts_here(self, finding: Finding) -> bool:
        """A CPU finding can be a GPU's bug too, once its script has failed there. A GPU's is never the CPU's."""
        return finding.is_on(self._device) or finding.is_on("cpu")
