"""`fuzz replay`: run the findings' scripts, and exit with 1 when one does worse than its record."""

from __future__ import annotations

import contextlib
import json
import sys
from collections import Counter
from pathlib import Path

import click

from fuzz.cases.printable import one_line
from fuzz.cli import options
from fuzz.cli.columns import paint
from fuzz.cli.selection import findings_option, require_folder, select, shipped_option
from fuzz.replay import interpreters
from fuzz.replay.junit import to_junit
from fuzz.replay.replayer import Replayer
from fuzz.replay.runner import TIMEOUT
from fuzz.store.finding import Replayed
from fuzz.store.selection import Selection
from harness.files import require_writable, write_atomically


@click.command("replay")
@click.argument("ids", metavar="[ID]...", nargs=-1)
@findings_option
@shipped_option
@click.option("--python", metavar="EXE", help="Replay under this interpreter; it needs only torch.")
@options.record
@click.option("--junit", type=options.FILE, help="Also write JUnit XML to this file.")
@options.as_json
@options.scripts
@options.fresh
@click.option(
    "--timeout", type=click.FloatRange(0, min_open=True), default=TIMEOUT, show_default=True, help="Seconds a script."
)
def command(
    ids: tuple[str, ...],
    selection: Selection,
    python: str | None,
    record: bool,
    junit: Path | None,
    as_json: bool,
    jobs: int | None,
    fresh: bool,
    timeout: float,
) -> None:
    """Replay findings as regression tests. This runs each finding's repro.py, which is code."""
    if not ids:
        require_folder(selection)
    for folder in [selection.own.path] * record + ([junit.parent] if junit and not junit.exists() else []):
        require_writable(folder)
    findings, damaged = select(selection, ids)
    interpreter = interpreters.inspect(python)
    plural = "s" * (len(findings) != 1)
    click.echo(f"Replaying {len(findings)} finding{plural} on torch {interpreter.version}.", err=as_json)
    replays, recorded = [], 0
    with contextlib.closing(Replayer(interpreter, jobs, fresh, timeout)) as replayer:
        for replay in replayer.replay(selection, findings):
            replays.append(replay)
            recorded += record and replay.record(selection)
            line = f"{replay.finding.id} ({replay.remark})" if replay.remark else replay.finding.id
            click.echo(f"{paint(replay.result, 11)} {one_line(line)}", err=as_json)
    counts = Counter(replay.result for replay in replays)
    worse = sum(replay.worse for replay in replays)
    tally = [f"{result}: {counts[result]}" for result in Replayed if counts[result]]
    tally += [f"damaged: {len(damaged)}"] * bool(damaged) + [f"worse than the record: {worse}"]
    click.echo("\n" + ", ".join(tally + [f"records changed: {recorded}"] * record), err=as_json)
    if junit:
        write_atomically(junit, to_junit(interpreter.release, replays, damaged))
    if as_json:
        unread = [{"id": id, "result": Replayed.CANNOT_RUN, "message": message} for id, message in damaged.items()]
        click.echo(json.dumps([replay.to_json() for replay in replays] + unread))
    sys.exit(1 if worse else 2 if damaged else 0)
