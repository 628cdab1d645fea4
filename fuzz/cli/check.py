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

_BATCH = 16
_PATIENCE = 3  # a person's case may be far larger than a generated one


@click.command("check")
@click.argument("cases", metavar="CASE.py...", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False))
@options.targets
@options.strict
@options.config
@options.device
@options.stock
@options.as_json
def command(cases: tuple[str, ...], config: Path | None, as_json: bool, **given: Any) -> None:
    """Run case files in eager and on each target, and show every difference.

    Exits with 1 if a case diverges, and with 2 if one is invalid. Case files are code: this runs them.
    """
    settings = read_config(config)
    rows: list[tuple[str, Result]] = []
    with lanes.single_lane(replace(settings, timeout=settings.timeout * _PATIENCE), **given) as (lane, prepared):
        for target, reason in prepared.missing.items():
            click.echo(f"Skipping {target}: {reason}.", err=True)
        for start in range(0, len(cases), _BATCH):
            batch = cases[start : start + _BATCH]
            by_target = [_check(lane, batch, target) for target in prepared.targets]
            for path, results in zip(batch, zip(*by_target, strict=True), strict=True):
                rows += [(path, result) for result in results]
                if not as_json:
                    _print(path, results)
    if as_json:
        click.echo(json.dumps([{"case": path, **result.to_json()} for path, result in rows]))
    verdicts = {result.verdict for _, result in rows}
    sys.exit(1 if Verdict.DIVERGE in verdicts else 2 if Verdict.INVALID in verdicts else 0)


def _check(lane: Lane, paths: tuple[str, ...], target: str) -> list[Result]:
    sources, results = {}, {}
    for path in paths:
        try:
            sources[path] = documents.read_text(path)
        except UserError as error:
            results[path] = Result(target, Verdict.INVALID, reason=str(error).removeprefix(f"{path}: "))
    checked = lane.checker.check_all(list(sources.values()), target)
    for (path, source), result in zip(sources.items(), checked, strict=True):
        results[path] = lane.checker.settle(source, result)
    return [results[path] for path in paths]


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
