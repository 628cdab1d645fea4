"""Prints docs/known-bugs.md, the table of this repository's findings."""

from __future__ import annotations

from fuzz.store import shipped
from fuzz.store.finding import Finding, Origin, Replayed, Status
from fuzz.store.folder import Store

RELEASES = ("2.6.0", "2.11.0", "2.13.0", "2.16.0")
WORDS = {Replayed.REPRODUCES: "yes", Replayed.FIXED: "no", Replayed.CANNOT_RUN: "n/a"}
HEADINGS = {Origin.FUZZER: "Found by the fuzzer", Origin.REPORT: "Written from public reports"}
INTRODUCTION = """# Known bugs

The findings that ship with eagerdiff, gravest first, without those marked as duplicates. Each release's column says
whether the finding's script fails there; `changed` means that it fails in another way, and `n/a` that it cannot run.
Links and duplicates are model-labelled, from searches of a stored copy of PyTorch's tracker, so a finding with no link
may have been reported all the same. [`drafts/`](../drafts) has drafts for eleven of the gravest of those.

`python scripts/known_bugs.py > docs/known-bugs.md` writes this page."""


def row(finding: Finding) -> list[str]:
    results = [finding.results.get(release) for release in RELEASES]
    return [
        f"[{finding.id}](../findings/{finding.id}/case.py)",
        finding.severity,
        *(WORDS.get(result, result) if result else "" for result in results),
        f"[{finding.upstream.rpartition('/')[2]}]({finding.upstream})" if finding.upstream else "no report found",
    ]


def main() -> None:
    findings, damaged = Store(shipped.FINDINGS).load()
    if damaged:
        raise SystemExit("\n".join(damaged.values()))
    print(INTRODUCTION)
    header = ["Finding", "Severity", *RELEASES, "Upstream"]
    for origin, heading in HEADINGS.items():
        listed = [f for f in findings if f.origin is origin and f.status is not Status.DUPLICATE]
        print(f"\n## {heading}: {len(listed)}\n")
        for cells in (header, ["---"] * len(header), *map(row, sorted(listed, key=lambda f: f.order))):
            print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
