"""How a command is told which findings to work on: `--findings`, `--shipped`, and ids."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click
from click.core import ParameterSource

from fuzz.cases.printable import printable
from fuzz.cli import options
from fuzz.store.finding import Finding
from fuzz.store.folder import Store
from fuzz.store.selection import Selection
from harness.errors import UserError


def _selection(context: click.Context, _parameter: click.Parameter, path: Path) -> Selection:
    selection = Selection(Store(path), bool(context.meta.get("shipped")))
    if context.get_parameter_source("selection") is ParameterSource.COMMANDLINE and not selection.only_shipped:
        require_folder(selection)
    return selection


findings_option = click.option(
    "--findings",
    "selection",
    type=options.FOLDER,
    default="findings",
    show_default=True,
    metavar="DIR",
    callback=_selection,
    help="The findings folder. An id that it lacks is looked up among the shipped findings.",
)
shipped_option = click.option(
    "--shipped",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=lambda context, _parameter, value: context.meta.update(shipped=value),
    help="Take the findings that come with eagerdiff.",
)


def select(selection: Selection, ids: Sequence[str] = ()) -> tuple[list[Finding], dict[str, str]]:
    """The named findings, or all of them, gravest first. Damaged ones are reported on standard error."""
    if ids:
        return [selection.get(id) for id in dict.fromkeys(map(selection.as_id, ids))], {}
    findings, damaged = selection.store.load()
    for message in damaged.values():
        click.echo(f"Skipped a damaged finding: {printable(message)}", err=True)
    return sorted(findings, key=lambda finding: finding.order), damaged


def require_folder(selection: Selection) -> None:
    """Refuse a missing folder where an empty one would pass for success."""
    if not selection.store.path.is_dir():
        raise UserError(
            f"{selection.store.path}: there is no such folder. Name the findings folder with --findings. "
            "`list`, `replay` and `bisect` also take --shipped."
        )
