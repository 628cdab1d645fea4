"""`fuzz report`: the findings and the last run as one HTML file. No case is run."""

from __future__ import annotations

from pathlib import Path

import click

from fuzz.cases.printable import printable
from fuzz.cli import options
from fuzz.cli.selection import findings_option, select
from fuzz.filing import reach
from fuzz.filing.report.page import render
from fuzz.filing.report.summary import read_summary
from fuzz.store.selection import Selection
from harness.errors import UserError
from harness.files import write_atomically


@click.command("report")
@findings_option
@options.state
@click.option("-o", "--output", type=options.FILE, default="report.html", show_default=True, help="The file to write.")
def command(selection: Selection, state: Path, output: Path) -> None:
    """Write one self-contained HTML page about the findings and the last run."""
    findings, damaged = select(selection)
    problems = list(damaged.values())
    try:
        summary = read_summary(state / "summary.json")
    except UserError as error:
        click.echo(f"Left out the run: {printable(str(error))}", err=True)
        summary, problems = None, [*problems, str(error)]
    try:
        reached = reach.read(state) if reach.is_kept_in(state) else None
    except UserError as error:
        click.echo(f"Left out the coverage: {printable(str(error))}", err=True)
        reached, problems = None, [*problems, str(error)]
    write_atomically(output, render(selection.store, findings, summary, problems, reached))
    run = "and the last run" if summary else f"and no run (there is no usable summary in {state})"
    click.echo(f"Wrote {output}: {len(findings)} finding{'s' * (len(findings) != 1)}, {run}.")
