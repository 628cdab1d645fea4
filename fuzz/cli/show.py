"""`fuzz show`: everything stored about one finding. The case is printed, never run."""

from __future__ import annotations

import dataclasses
import json

import click
from rich.console import Console
from rich.syntax import Syntax
from rich.table import Table
from rich.text import Text

from fuzz.cases.printable import one_line, printable
from fuzz.cli.cause import describe
from fuzz.cli.selection import findings_option
from fuzz.filing.drafts import cut_log
from fuzz.replay import releases
from fuzz.store.finding import Finding, Reliability
from fuzz.store.folder import Store
from fuzz.store.selection import Selection


@click.command("show")
@click.argument("id")
@findings_option
@click.option("--repro", is_flag=True, help="Print only repro.py.")
@click.option("--json", "as_json", is_flag=True, help="Print the record, the case and the script as JSON.")
def command(id: str, selection: Selection, repro: bool, as_json: bool) -> None:
    """Show one finding: eager beside compiled, its releases, and its case."""
    finding = selection.get(id)
    store = selection.home(finding.id)
    if as_json:
        files = {"case": store.case(finding.id), "repro": store.repro(finding.id)}
        click.echo(json.dumps({**dataclasses.asdict(finding), **files}))
        return
    if repro:
        click.echo(printable(store.repro(finding.id)), nl=False)
        return
    console = Console(highlight=False)
    console.print(Text(one_line(finding.title), "bold"), soft_wrap=True, end="\n\n")
    for label, value in _facts(store, finding):
        console.print(Text.assemble((f"{label:<12}", "dim"), one_line(value)), soft_wrap=True)
    if finding.eager or finding.compiled:
        sides = Table()
        for side in ("eager", finding.target):
            sides.add_column(Text(one_line(side)), overflow="fold")
        sides.add_row(Text(printable(finding.eager)), Text(printable(finding.compiled)))
        console.print("", sides)
    if finding.cause:
        console.print(Text("\n".join(["", *describe(finding.cause)])), soft_wrap=True)
    case = printable(store.case(finding.id)).rstrip()
    console.print(Text(f"\n{one_line(str(store.folder(finding.id) / 'case.py'))}", "bold"), soft_wrap=True)
    console.print(Syntax(case, "python", theme="ansi_dark").highlight(case), soft_wrap=True, end="")
    if finding.log:
        console.print(Text.assemble(("\nError log\n", "bold"), printable(cut_log(finding.log))), soft_wrap=True)


def _facts(store: Store, finding: Finding) -> list[tuple[str, str]]:
    rungs: dict[str, list[str]] = {}
    for rung, result in finding.ladder.items():
        rungs.setdefault(result, []).append(rung)
    facts = [
        ("id", finding.id),
        ("severity", f"{finding.severity} ({finding.kind})"),
        ("target", f"{finding.target} on {finding.device}"),
        ("status", f"{finding.status} of {finding.duplicate_of}" if finding.duplicate_of else finding.status),
        ("upstream", finding.upstream or (finding.not_for_upstream and f"not to file: {finding.not_for_upstream}")),
        ("note", finding.note),
        ("reliability", "" if finding.reliability == Reliability.ALWAYS else f"{finding.reliability} {finding.rate}"),
        ("where", finding.where),
        ("evidence", finding.evidence),
        ("culprit", finding.culprit),
        *(_rungs(result, names) for result, names in rungs.items()),
        ("releases", releases.describe(finding.history)),
        ("signature", str(finding.signature)),
        *((f"alias {number}", str(alias)) for number, alias in enumerate(finding.aliases, 1)),
        *(("distinct", str(signature)) for signature in finding.distinct),
        ("examples", ", ".join(f"examples/{path.name}" for path in store.examples(finding.id))),
    ]
    return [(label, value) for label, value in facts if value]


def _rungs(result: str, names: list[str]) -> tuple[str, str]:
    """Words that are too long for a label go beside the rungs."""
    listed = "; ".join(names)
    return (result, listed) if result in ("agrees", "differs", "not run") else ("otherwise", f"{listed} ({result})")
