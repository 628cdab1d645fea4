"""`fuzz coverage`: what the runs have not reached in the compiler. No case is run."""

from __future__ import annotations

import json
from pathlib import Path

import click

from fuzz.cases.printable import printable
from fuzz.cli import options
from fuzz.cli.columns import columns
from fuzz.filing import reach


@click.command("coverage")
@options.state
@options.as_json
def command(state: Path, as_json: bool) -> None:
    """Name what the runs have not reached in the compiler, and give the share that they have."""
    found = reach.read(state)
    if as_json:
        click.echo(json.dumps(found.to_json(), indent=1))
        return
    tables = {"FUNCTIONS": found.packages, "REGISTRY": found.registries}
    for title, parts in tables.items():
        for part in parts:
            click.echo(printable(f"Missed {'in' if title == 'FUNCTIONS' else 'among the registered'} {part.name}:"))
            for file, names in part.missed.items():
                click.echo(printable(f"  {file + ': ' if file else ''}{' '.join(names)}"))
    for title, parts in tables.items():
        rows = [(part.name, f"{part.reached:,}", f"{part.total:,}", f"{part.share:.0%}") for part in parts]
        click.echo("\n" + columns((title, "REACHED", "OF", "SHARE"), rows))
    click.echo(printable(f"\ntorch {found.torch} on {found.device}, beyond what compiling `x + 1` reaches."))
