"""`fuzz check`: the verdict on given case files and scripts."""

from __future__ import annotations

import contextlib
import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from fuzz.campaign.options import read_config
from fuzz.cases.printable import one_line
from fuzz.cli import lanes, options, subjects
from fuzz.cli.columns import paint
from fuzz.cli.diagnosis import Diagnosis, Diagnostician, describe_capture
from harness.errors import UserError
from harness.scripts.plan import Record
from harness.verdict import Result, Verdict

_PATIENCE = 3  # a person's case may be far larger than a generated one


@click.command("check")
@click.argument("paths", metavar="FILE.py...", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False))
@options.targets
@options.arguments
@options.calls
@options.findings
@options.strict
@options.config
@options.device
@click.option("--stock", is_flag=True, expose_value=False, help="Changes nothing: a check is always on stock torch.")
@options.as_json
def command(
    paths: tuple[str, ...],
    arguments: str,
    calls: int | None,
    findings: Path,
    config: Path | None,
    as_json: bool,
    **given: Any,
) -> None:
    """Run case files, or scripts that call torch.compile, in eager and on each target, and show how they differ.

    Each gets a fresh process, and PyTorch without any tuning. A script keeps its own backend unless --target is given.

    Exits with 1 if one diverges, and with 2 if one is invalid. These files are code: this runs them, several times.
    """
    settings = read_config(config)
    rows: list[dict[str, Any]] = []
    patient = replace(settings, timeout=settings.timeout * _PATIENCE)
    subjects.make_importable(paths)
    with lanes.single_lane(patient, stock=True, **given) as (lane, prepared), contextlib.ExitStack() as stack:
        diagnostician = Diagnostician(lane, settings, findings, given, stack)
        for path in paths:
            with contextlib.ExitStack() as files:
                try:
                    subject = files.enter_context(subjects.opened(lane, path, prepared, arguments, calls))
                except UserError as error:
                    reason, captured = str(error).removeprefix(f"{path}: "), None
                    found = [
                        Diagnosis(Result(target, Verdict.INVALID, reason=reason), ()) for target in prepared.targets
                    ]
                else:
                    while prepared.missing and not subject.whole.script.path:
                        click.echo("Skipping {}: {}.".format(*prepared.missing.popitem()), err=True)
                    found = [diagnostician.diagnose(subject, subject.check(target)) for target in subject.targets]
                    captured = subject.captured if subject.whole.script.path else None
            rows += [{"case": path, **each.to_json(), "captured": _counts(captured)} for each in found]
            if not as_json:
                _print(path, found, captured)
    if as_json:
        click.echo(json.dumps(rows))
    verdicts = {row["verdict"] for row in rows}
    sys.exit(1 if Verdict.DIVERGE in verdicts else 2 if Verdict.INVALID in verdicts else 0)


def _counts(record: Record | None) -> dict[str, Any] | None:
    if record is None:
        return None
    return {
        "calls": len(record.calls),
        "backwards": record.backwards,
        "stopped": record.was_stopped,
        "uncalled": record.uncalled,
    }


def _print(path: str, found: list[Diagnosis], captured: Record | None) -> None:
    if found[0].result.verdict is Verdict.INVALID:
        click.echo(f"{path}: {paint('invalid')}: {one_line(found[0].result.reason)}")
        return
    click.secho(path, bold=True)
    for line in describe_capture(captured) if captured else ():
        click.echo(f"  {line}")
    width = max(len(each.result.target) for each in found)
    for each in found:
        result = each.result
        proof = f"graphs: {result.graphs}, operators: {result.operators}, facts compared: {result.compared}"
        click.echo(f"  {result.target:<{width}}  {paint(result.verdict, 12)}  {one_line(result.reason) or proof}")
        for line in each.lines():
            click.echo(f"    {line}")
