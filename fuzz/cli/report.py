"""`fuzz report`: the findings and the last run as one HTML file. No case is run."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from fuzz.cases.printable import printable
from fuzz.cli import options
from fuzz.cli.selection import findings_option, select
from fuzz.filing import conformance, reach
from fuzz.filing.report.page import render
from fuzz.filing.report.summary import read_summary
from fuzz.store.selection import Selection
from harness.errors import UserError
from harness.files import write_atomically

T = TypeVar("T")


@click.command("report")
@findings_option
@options.state
@click.option("-o", "--output", type=options.FILE, default="report.html", show_default=True, help="The file to write.")
def command(selection: Selection, state: Path, output: Path) -> None:
    """Write one self-contained HTML page about the findings and the last run."""
    findings, damaged = select(selection)
    problems = list(damaged.values())

    def part(name: str, read: Callable[[], T]) -> T | None:
        try:
            return read()
        except UserError as error:
            click.echo(f"Left out the {name}: {printable(str(error))}", err=True)
            problems.append(str(error))
            return None

    summary = part("run", lambda: read_summary(state / "summary.json"))
    reached = part("coverage", lambda: reach.read(state) if reach.is_kept_in(state) else None)
    tables = part("table of cells", lambda: conformance.read(state)) or []
    write_atomically(output, render(selection.store, findings, summary, problems, reached, tables))
    run = "and the last run" if summary else f"and no run (there is no usable summary in {state})"
    click.echo(f"Wrote {output}: {len(findings)} finding{'s' * (len(findings) != 1)}, {run}.")
