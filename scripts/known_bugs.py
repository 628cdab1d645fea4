"""Prints docs/known-bugs.md, the count and the tables of this repository's findings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from fuzz.store import shipped
from fuzz.store.finding import PRESENT, Finding, Origin, Replayed, Status
from fuzz.store.folder import Store
from harness.verdict import Severity

RELEASES = ("2.6.0", "2.11.0", "2.13.0", "2.16.0")
SILENT = (Severity.WRONG_RESULT, Severity.GRAPH_OR_ALIAS)
WORDS = {Replayed.REPRODUCES: "yes", Replayed.FIXED: "no", Replayed.CANNOT_RUN: "n/a"}
INTRODUCTION = """# Known bugs

On torch {newest}, {silent} root causes that the fuzzer found are silent: a wrong value, gradient, shape, dtype, alias
or `requires_grad`, with no error. In all, {live} are live there:
{severities}.

A finding counts if the fuzzer made it, its script fails on that release, and it is marked neither as a duplicate nor as
`wontfix`. Those marks are model-labelled, from each case and torch's source; two findings are one cause if one fix in
one place would cure both. The links are model-labelled too, from searches of a stored copy of PyTorch's tracker, so a
finding with no report found may have been reported all the same. [`drafts/`](../drafts) has drafts for the gravest of
those.

Each release's column says whether the finding's script fails there; `changed` means that it fails in another way, and
`n/a` that it cannot run. `python scripts/known_bugs.py > docs/known-bugs.md` writes this page."""


def is_live(finding: Finding) -> bool:
    return finding.results.get(RELEASES[-1]) in PRESENT


def link(finding: Finding) -> str:
    return f"[{finding.id}](../findings/{finding.id}/case.py)"


def row(finding: Finding) -> list[str]:
    results = [finding.results.get(release) for release in RELEASES]
    return [
        link(finding),
        finding.severity,
        *(WORDS.get(result, result) if result else "" for result in results),
        f"[{finding.upstream.rpartition('/')[2]}]({finding.upstream})" if finding.upstream else "no report found",
    ]


def table(heading: str, header: list[str], rows: list[list[str]]) -> Iterator[str]:
    yield f"\n## {heading}: {len(rows)}\n"
    for cells in (header, ["---"] * len(header), *rows):
        yield f"| {' | '.join(cells)} |"


def page(findings: Sequence[Finding]) -> Iterator[str]:
    distinct = sorted((f for f in findings if f.status is not Status.DUPLICATE), key=lambda f: f.order)
    bugs = [f for f in distinct if f.status is not Status.WONTFIX]
    found = [f for f in bugs if f.origin is Origin.FUZZER]
    live = list(filter(is_live, found))
    counts = Counter(f.severity for f in live)
    yield INTRODUCTION.format(
        newest=RELEASES[-1],
        silent=sum(counts[severity] for severity in SILENT),
        live=len(live),
        severities=", ".join(f"{count} `{severity}`" for severity, count in counts.items()),
    )
    for heading, listed in {
        "Live and silent": [f for f in live if f.severity in SILENT],
        "Live, of other kinds": [f for f in live if f.severity not in SILENT],
        f"Gone, changed or not to be run on {RELEASES[-1]}": [f for f in found if not is_live(f)],
        "Written from public reports": [f for f in bugs if f.origin is Origin.REPORT],
    }.items():
        yield from table(heading, ["Finding", "Severity", *RELEASES, "Upstream"], list(map(row, listed)))
    dismissed = [[link(f), f.note.replace("|", r"\|")] for f in distinct if f.status is Status.WONTFIX]
    yield from table("No bugs of the compiler's", ["Finding", "Why"], dismissed)


def main() -> None:
    findings, damaged = Store(shipped.FINDINGS).load()
    if damaged:
        raise SystemExit("\n".join(damaged.values()))
    print("\n".join(page(findings)))


if __name__ == "__main__":
    main()
