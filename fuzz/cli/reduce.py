"""`fuzz reduce`: the smallest case that still shows a case's gravest difference."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from fuzz.campaign.options import read_config
from fuzz.cli import lanes, options
from fuzz.cli.verdicts import describe_differences
from fuzz.reduction.driver import Reduction
from fuzz.triage.narrowing import gravest, start_reduction
from harness import case
from harness.files import write_atomically


@click.command("reduce")
@click.argument("path", metavar="CASE.py", type=options.EXISTING_FILE)
@options.targets
@click.option("-o", "--output", type=options.FILE, help="Keeps the best case so far.")
@click.option("--seconds", type=click.FloatRange(min=0, min_open=True), help="The budget.  [default: 120]")
@options.strict
@options.config
@options.device
@options.stock
def command(path: Path, output: Path | None, seconds: float | None, config: Path | None, **given: Any) -> None:
    """Minimize a case that diverges, and print it. The first target on which it diverges is used."""
    settings = read_config(config)
    with lanes.single_lane(settings, **given) as (lane, prepared):
        source, result = lanes.first_divergence(lane, path, prepared.targets)
        difference = gravest(lane.checker.blame(source, result))
        reduction = start_reduction(lane.checker, source, difference, seconds or settings.reduce_seconds)
        if output:
            reduction.on_progress = lambda best: write_atomically(output, best)
            reduction.on_progress(source)
        reduction.screened(Reduction.shrink)
        ending = " The budget ran out." if reduction.spent else ""
        reduction.polish()
    counts = case.count_statements(source), case.count_statements(reduction.source)
    click.echo(f"Statements: {counts[0]} before, {counts[1]} after, on {reduction.target}.{ending}", err=True)
    for line in describe_differences(replace(result, target=reduction.target, differences=(reduction.difference,))):
        click.echo(line, err=True)
    if output is None:
        click.echo(reduction.source, nl=False)
