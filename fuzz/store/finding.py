"""What is known about one root cause: the content of `finding.yaml`. Plain data; the store reads and writes it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import StrEnum

from fuzz.store.cause import Cause
from harness.targets import DECLARED, lookup
from harness.verdict import Kind, Severity

FORMAT = 2  # 1 had no `cause` or `note`, and is read as it is


class Status(StrEnum):
    OPEN = "open"
    REPORTED = "reported"
    FIXED = "fixed"
    WONTFIX = "wontfix"
    DUPLICATE = "duplicate"


class Origin(StrEnum):
    FUZZER = "fuzzer"
    REPORT = "report"


class Reliability(StrEnum):
    ALWAYS = "always"
    FLAKY = "flaky"
    NEEDS_EARLIER_PROGRAM = "needs-earlier-program"


class Replayed(StrEnum):
    """What a repro script shows on one torch release."""

    REPRODUCES = "reproduces"
    FIXED = "fixed"
    CHANGED = "changed"
    FLAKY = "flaky"
    CANNOT_RUN = "cannot-run"


PRESENT = (Replayed.REPRODUCES, Replayed.FLAKY)


@dataclass(frozen=True)
class Signature:
    """A bug's identity: where it shows, how, and the features whose removal cures it."""

    target: str
    symptom: str
    needs: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.target}: {self.symptom}" + (f" [{', '.join(self.needs)}]" if self.needs else "")


@dataclass(frozen=True)
class Finding:
    id: str  # the folder's name
    title: str
    target: str  # the lowest that fails
    kind: Kind
    severity: Severity
    signature: Signature
    aliases: tuple[Signature, ...] = ()  # other signatures of the same cause
    distinct: tuple[Signature, ...] = ()  # signatures that a person has split off, never to be merged in again
    status: Status = Status.OPEN
    duplicate_of: str = ""
    upstream: str = ""
    note: str = ""  # a person's words, such as why it is not to be fixed
    origin: Origin = Origin.FUZZER
    statements: int = 0
    where: str = ""
    eager: str = ""
    compiled: str = ""
    evidence: str = ""  # the float64 or finite-difference check, in words
    culprit: str = ""  # the pattern rewrite without which the case is cured
    ladder: dict[str, str] = field(default_factory=dict)  # what each rung does, in the words of `triage.ladder`
    reliability: Reliability = Reliability.ALWAYS
    rate: str = ""
    device: str = "cpu"
    results: dict[str, Replayed] = field(default_factory=dict)  # by torch release
    log: str = ""
    cause: Cause | None = None

    @property
    def signatures(self) -> tuple[Signature, ...]:
        return (self.signature, *self.aliases)

    def is_on(self, device: str) -> bool:
        """The kind of device is part of its identity; which GPU it was is not."""
        return self.device.partition(":")[0] == device.partition(":")[0]

    @property
    def not_for_upstream(self) -> str:
        """Why PyTorch's tracker is the wrong place for this finding, or nothing."""
        if reason := lookup(self.target).not_for_upstream:
            return reason
        if self.status == Status.DUPLICATE:
            return f"it is a duplicate of {self.duplicate_of or 'another finding'}"
        if self.status == Status.WONTFIX:
            return "it is marked wontfix"
        if self.status == Status.FIXED:
            return "it is marked fixed"
        return ""

    @property
    def fit_for_upstream(self) -> bool:
        return not self.not_for_upstream

    @property
    def order(self) -> tuple[int, str]:
        """The key that sorts the gravest first."""
        return Severity(self.severity).rank, self.id

    @property
    def history(self) -> list[tuple[str, Replayed]]:
        """The recorded results, oldest release first."""
        return sorted(self.results.items(), key=lambda record: release_order(record[0]))

    def expected(self, release: str) -> Replayed:
        """The record for this release; without one, the worse of those on either side on which the script ran.

        A finding marked fixed is expected to be gone from every release after the last one recorded, and from
        all of them when the fault was in a backend outside torch.
        """
        if self.status == Status.FIXED and self.target not in DECLARED:
            return Replayed.FIXED
        if release in self.results:
            return self.results[release]
        ran = [record for record in self.history if record[1] != Replayed.CANNOT_RUN]
        if self.status == Status.FIXED and (not ran or release_order(release) > release_order(ran[-1][0])):
            return Replayed.FIXED
        before = [result for name, result in ran if release_order(name) < release_order(release)]
        after = [result for _, result in ran[len(before) :]]
        if nearest := after[:1] + before[-1:]:
            return next((result for result in nearest if result != Replayed.FIXED), Replayed.FIXED)
        return Replayed.FLAKY if self.reliability == Reliability.FLAKY else Replayed.REPRODUCES


def release_order(release: str) -> tuple[tuple[int, ...], bool, str]:
    """The key that sorts torch releases by age. A nightly or a candidate comes before its release."""
    numbers = re.match(r"\d{1,9}(\.\d{1,9})*", release)
    if numbers is None:
        return (), False, release
    suffix = release[numbers.end() :]
    return tuple(map(int, numbers[0].split("."))), not suffix or "post" in suffix, suffix
