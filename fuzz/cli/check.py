"""`fuzz check`: the verdict on given case files."""

from __future__ import annotations

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from fuzz.campaign.lane import Lane
from fuzz.campaign.options import read_config
from fuzz.cases.printable import one_line
from fuzz.cli import lanes, options
from fuzz.cli.columns import paint
from fuzz.cli.verdicts import describe_differences
from harness import documents
from harness.errors import UserError
from harness.verdict import Result, Verdict

_PATIENCE = 3  # a person's case may be far larger than a generated one


@click.command("check")
@click.argument("cases", metavar="CASE.py...", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False))
@options.targets
@options.strict
@options.config
@options.device
@click.option("--stock", is_flag=True, expose_value=False, help="Changes nothing: a check is always on stock torch.")
@options.as_json
def command(cases: tuple[str, ...], config: Path | None, as_json: bool, **given: Any) -> None:
    """Run case files in eager and on each target, and show every difference.

    Each case gets a fresh process, and PyTorch without any tuning.

    Exits with 1 if a case diverges, and with 2 if one is invalid. Case files are code: this runs them.
    """
    settings = read_config(config)
    rows: list[tuple[str, Result]] = []
    patient = replace(settings, timeout=settings.timeout * _PATIENCE)
    with lanes.single_lane(patient, stock=True, **given) as (lane, prepared):
        for target, reason in prepared.missing.items():
            click.echo(f"Skipping {target}: {reason}.", err=True)
        for path in cases:
            results = tuple(_check(lane, path, target) for target in prepared.targets)
            rows += [(path, result) for result in results]
            if not as_json:
                _print(path, results)
    if as_json:
        click.echo(json.dumps([{"case": path, **result.to_json()} for path, result in rows]))
    verdicts = {result.verdict for _, result in rows}
    sys.exit(1 if Verdict.DIVERGE in verdicts else 2 if Verdict.INVALID in verdicts else 0)


def _check(lane: Lane, path: str, target: str) -> Result:
    try:
        source = documents.read_text(path)
    except UserError as error:
        return Result(target, Verdict.INVALID, reason=str(error).removeprefix(f"{path}: "))
    lane.worker.refresh()
    return lane.checker.blame(source, lane.checker.check(source, target))


def _print(path: str, results: tuple[Result, ...]) -> None:
    if results[0].verdict is Verdict.INVALID:
        click.echo(f"{path}: {paint('invalid')}: {one_line(results[0].reason)}")
        return
    click.secho(path, bold=True)
    width = max(len(result.target) for result in results)
    for result in results:
        proof = f"graphs: {result.graphs}, operators: {result.operators}, facts compared: {result.compared}"
        click.echo(f"  {result.target:<{width}}  {paint(result.verdict, 12)}  {one_line(result.reason) or proof}")
        for line in describe_differences(result):
            click.echo(f"    {line}")
