"""`fuzz bisect`: findings against torch releases. Every release given is tried, since a bug can come back."""

from __future__ import annotations

import contextlib
import dataclasses
import json
import os
import sys
from pathlib import Path

import click

from fuzz.cases.printable import one_line
from fuzz.cli import options
from fuzz.cli.columns import columns
from fuzz.cli.selection import findings_option, require_folder, select, shipped_option
from fuzz.replay import builds, interpreters, releases
from fuzz.replay.interpreters import Interpreter
from fuzz.replay.replayer import Replayer
from fuzz.store.finding import Replayed, Status, release_order
from fuzz.store.selection import Selection
from harness.files import require_writable


@click.command("bisect")
@click.argument("arguments", metavar="[ID]... [EXE | RELEASE]...", nargs=-1)
@findings_option
@shipped_option
@click.option("--python", "pythons", multiple=True, metavar="EXE", help="An interpreter that has torch. Repeatable.")
@click.option("--release", "numbers", multiple=True, metavar="X.Y.Z", help="A torch release in the cache. Repeatable.")
@click.option("--install", is_flag=True, help="Download the releases that the cache lacks, with uv.")
@click.option("--cache", type=options.FOLDER, help="For releases.  [default: ~/.cache/eagerdiff/releases]")
@options.record
@options.scripts
@options.fresh
@options.as_json
def command(
    arguments: tuple[str, ...],
    selection: Selection,
    pythons: tuple[str, ...],
    numbers: tuple[str, ...],
    install: bool,
    cache: Path | None,
    record: bool,
    jobs: int | None,
    fresh: bool,
    as_json: bool,
) -> None:
    """Say in which torch release each bug came, and in which it went.

    Without an ID it covers all findings but the duplicates, and says what an upgrade brings. Without an interpreter
    or a release it runs nothing, and shows the recorded results.
    """
    ids = []
    for argument in arguments:
        if interpreters.RELEASE.fullmatch(argument):
            numbers += (argument,)
        elif os.sep in selection.as_id(argument):
            pythons += (argument,)
        else:
            ids.append(argument)
    if not ids:
        require_folder(selection)
    if record:
        require_writable(selection.own.path)
    findings, _ = select(selection, ids)
    bugs = [finding for finding in findings if ids or finding.status != Status.DUPLICATE]
    findings = findings if as_json or record else bugs
    chosen = [_build(python, builds.packages(finding.target for finding in findings)) for python in pythons]
    chosen += [interpreters.for_release(number, cache or interpreters.default_cache(), install) for number in numbers]
    if record and len({each.version for each in chosen}) < len(chosen):
        click.echo("--record keeps one result for each release: that of the last build given.", err=True)
    rows: dict[str, list[tuple[str, Replayed]]] = {f.id: [] if chosen else f.history for f in findings}
    for label, interpreter in _by_age(chosen).items():
        click.echo(f"Replaying on torch {label if ' ' in label else interpreter.version}.", err=True)
        with contextlib.closing(Replayer(interpreter, jobs, fresh)) as replayer:
            for replay in replayer.replay(selection, findings):
                rows[replay.finding.id].append((label, replay.result))
                if replay.result in (Replayed.CANNOT_RUN, Replayed.CHANGED):
                    click.echo(f"  {one_line(f'{replay.finding.id}: {replay.outcome.summary}')}", err=True)
                if record:
                    replay.record(selection)
    if as_json:
        click.echo(json.dumps([_to_json(id, row) for id, row in rows.items()]))
    elif bugs:
        _print_table({bug.id: rows[bug.id] for bug in bugs})
    else:
        click.echo(f"No findings in {selection.store.path}.")


def _build(python: str, packages: tuple[str, ...]) -> Interpreter:
    """A patched copy in the current folder or on `PYTHONPATH` is this interpreter's alone."""
    is_this = interpreters.find(python) == sys.executable
    return interpreters.inspect(python) if is_this else builds.apart(python, packages)


def _by_age(chosen: list[Interpreter]) -> dict[str, Interpreter]:
    """The interpreters by column label. Builds of one release keep their order, and are told apart."""
    names, versions = [each.release for each in chosen], [each.version for each in chosen]
    labelled: dict[str, Interpreter] = {}
    for interpreter in sorted(chosen, key=lambda interpreter: release_order(interpreter.release)):
        label = interpreter.release if names.count(interpreter.release) == 1 else interpreter.version
        if versions.count(interpreter.version) > 1:
            label += f" ({interpreter.python})"
        while label in labelled:
            label += " again"
        labelled[label] = interpreter
    return labelled


def _to_json(id: str, row: releases.Row) -> dict[str, object]:
    turns = [dataclasses.asdict(turn) for turn in releases.turns(row)]
    return {"id": id, "results": dict(row), "turns": turns, "summary": releases.describe(row)}


def _print_table(rows: dict[str, list[tuple[str, Replayed]]]) -> None:
    labels = list(dict.fromkeys(label for row in rows.values() for label, _ in row))
    labels.sort(key=lambda label: release_order(label.split()[0].partition("+")[0]))
    table = []
    for id, row in rows.items():
        words = {label: releases.in_words(result) for label, result in row}
        table.append([id, *(words.get(label, "-") for label in labels), releases.describe(row)])
    click.echo(columns(["ID", *labels, "HISTORY"], table))
    if len(rows) == 1:
        return
    steps: dict[tuple[str, str], dict[str, list[str]]] = {}
    for id, row in rows.items():
        for turn in releases.turns(row):
            steps.setdefault((turn.after, turn.by), {}).setdefault(turn.event, []).append(id)
    for old, new in sorted(steps, key=lambda step: [labels.index(label) for label in step]):
        click.echo(one_line(f"Upgrading from {old} to {new}").join(("\n", ":")))
        for event, verb in (("came", "brings"), ("went", "fixes"), ("changed", "changes")):
            if names := steps[old, new].get(event):
                click.echo(f"  {verb} {len(names)}: {one_line(', '.join(names))}")
