"""`fuzz list`: one line for each finding. It reads the records only, and runs nothing."""

from __future__ import annotations

import dataclasses
import json
from collections import Counter

import click

from fuzz.cli.columns import columns
from fuzz.cli.selection import findings_option, select
from fuzz.store.finding import Status
from fuzz.store.folder import Store
from harness.verdict import Severity


@click.command("list")
@findings_option
@click.option("--status", multiple=True, type=click.Choice([s.value for s in Status]), help="Only with this status.")
@click.option("--severity", multiple=True, type=click.Choice([s.value for s in Severity]), help="Only this severity.")
@click.option("--target", multiple=True, metavar="T", help="Only with this lowest failing target.")
@click.option("--json", "as_json", is_flag=True, help="Print the whole records as one JSON list.")
def command(
    store: Store, status: tuple[str, ...], severity: tuple[str, ...], target: tuple[str, ...], as_json: bool
) -> None:
    """List the findings, gravest first."""
    stored, _ = select(store)
    findings = [
        finding
        for finding in stored
        if (not status or finding.status in status)
        and (not severity or finding.severity in severity)
        and (not target or finding.target in target)
    ]
    if as_json:
        click.echo(json.dumps([dataclasses.asdict(finding) for finding in findings]))
    elif findings:
        rows = [(f.id, f.severity, f.target, f.status, f.title) for f in findings]
        click.echo(columns(("ID", "SEVERITY", "TARGET", "STATUS", "TITLE"), rows))
        counts = ", ".join(f"{count} {name}" for name, count in Counter(f.status for f in findings).most_common())
        click.echo(f"\n{len(findings)} finding{'s' * (len(findings) != 1)}: {counts}.")
    elif stored:
        click.echo(f"None of the {len(stored)} findings in {store.path} matches.")
    else:
        click.echo(f"No findings in {store.path}.")
