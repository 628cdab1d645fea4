"""How a command is told which findings to work on: the `--findings` option, and ids."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click

from fuzz.cases.printable import printable
from fuzz.store.finding import Finding
from fuzz.store.folder import Store
from harness.errors import UserError

findings_option = click.option(
    "--findings",
    "store",
    type=click.Path(file_okay=False, path_type=Path),
    default="findings",
    show_default=True,
    metavar="DIR",
    callback=lambda _context, _parameter, path: Store(path),
    help="The findings folder.",
)


def select(store: Store, ids: Sequence[str] = ()) -> tuple[list[Finding], dict[str, str]]:
    """The named findings, or all of them, gravest first. Damaged ones are reported on standard error."""
    if ids:
        return [store.get(id) for id in dict.fromkeys(as_id(store, id) for id in ids)], {}
    findings, damaged = store.survey()
    for message in damaged.values():
        click.echo(f"Skipped a damaged finding: {printable(message)}", err=True)
    return sorted(findings, key=lambda finding: finding.order), damaged


def as_id(store: Store, argument: str) -> str:
    """An id, also from the path that a shell completes, such as `findings/an-id/`."""
    path = Path(argument)
    return path.name if "/" in argument and path.parent.resolve() == store.path.resolve() else argument


def require_folder(store: Store) -> None:
    """Refuse a missing folder where an empty one would pass for success."""
    if not store.path.is_dir():
        raise UserError(f"{store.path}: there is no such folder. Name the findings folder with --findings.")
