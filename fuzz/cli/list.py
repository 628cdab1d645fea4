"""`fuzz list`: one line for each finding. It reads the records only, and runs nothing."""

from __future__ import annotations

import dataclasses
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable

import click

from fuzz.cases.printable import one_line
from fuzz.cli.columns import columns
from fuzz.cli.selection import findings_option, select, shipped_option
from fuzz.store.finding import PRESENT, Finding, Status
from fuzz.store.selection import Selection
from fuzz.triage.features import is_operator, operator_name
from fuzz.triage.identity import KERNEL
from harness.errors import suggest
from harness.verdict import Severity


def _operators(finding: Finding) -> list[str]:
    needs = (need.removeprefix(KERNEL) for signature in finding.signatures for need in signature.needs)
    return [operator_name(need) for need in needs if is_operator(need)]


# What a finding has of each filter's kind, and how a value that a person typed is spelled there.
_FILTERS: dict[str, tuple[Callable[[Finding], Iterable[str]], Callable[[str], str]]] = {
    "status": (lambda finding: [finding.status], str),
    "severity": (lambda finding: [finding.severity], str),
    "target": (lambda finding: [finding.target], str),
    "operator": (_operators, lambda text: operator_name(re.split("[.:]", text.removesuffix(".default"))[-1])),
    "release": (
        lambda finding: [release for release, result in finding.results.items() if result in PRESENT],
        lambda text: re.sub(r"^\d+\.\d+$", r"\g<0>.0", text.partition("+")[0]),
    ),
}


@click.command("list")
@findings_option
@shipped_option
@click.option("--status", multiple=True, type=click.Choice([s.value for s in Status]), help="Only with this status.")
@click.option("--severity", multiple=True, type=click.Choice([s.value for s in Severity]), help="Only this severity.")
@click.option("--target", multiple=True, metavar="T", help="Only with this lowest failing target.")
@click.option("--operator", multiple=True, metavar="NAME", help="Only those that need this operator.")
@click.option("--release", multiple=True, metavar="X.Y.Z", help="Only those recorded as present on this torch.")
@click.option("--duplicates", is_flag=True, help="Also those marked as duplicates. --json always has them.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole records as one JSON list.")
def command(selection: Selection, duplicates: bool, as_json: bool, **filters: tuple[str, ...]) -> None:
    """List the findings, gravest first. Each filter can be repeated."""
    stored, _ = select(selection)
    findings = stored
    for name, given in filters.items():
        values_of, spelled = _FILTERS[name]
        known = {value for finding in stored for value in values_of(finding)} if given else set()
        for value in sorted(set(map(spelled, given)) - known) if stored else ():
            click.echo(one_line(f"No finding has the {name} '{value}'.{suggest(value, known)}"), err=True)
        findings = [f for f in findings if not given or set(map(spelled, given)).intersection(values_of(f))]
    shown = [f for f in findings if duplicates or filters["status"] or f.status != Status.DUPLICATE]
    hidden = f" Duplicates left out: {len(findings) - len(shown)}; see --duplicates." * (len(shown) < len(findings))
    if as_json:
        click.echo(json.dumps([dataclasses.asdict(finding) for finding in findings]))
    elif shown:
        rows = [(f.id, f.severity, f.target, f.status, f.title) for f in shown]
        click.echo(columns(("ID", "SEVERITY", "TARGET", "STATUS", "TITLE"), rows))
        counts = ", ".join(f"{count} {name}" for name, count in Counter(f.status for f in shown).most_common())
        click.echo(f"\n{len(shown)} finding{'s' * (len(shown) != 1)}: {counts}.{hidden}")
    elif stored:
        click.echo(f"None of the {len(stored)} findings in {selection.store.path} matches.{hidden}")
    else:
        click.echo(f"No findings in {selection.store.path}. --shipped lists those that come with eagerdiff.")
