"""`fuzz reduce`: the smallest case that still shows a case's gravest difference."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import click

from fuzz.campaign.options import read_config
from fuzz.cli import lanes, options, subjects
from fuzz.cli.verdicts import describe_differences
from fuzz.reduction.driver import Reduction
from fuzz.triage.narrowing import gravest, start_reduction
from harness import case, documents
from harness.errors import UserError
from harness.files import write_atomically


@dataclass
class _Progress:
    output: Path | None
    statements: int = -1

    def __call__(self, best: str) -> None:
        if self.output:
            write_atomically(self.output, best)
        if (count := case.count_statements(best)) != self.statements:
            self.statements = count
            subjects.say(f"Reducing a case of {count} statement{'s' * (count != 1)}")


@click.command("reduce")
@click.argument("path", metavar="FILE.py", type=options.EXISTING_FILE)
@options.targets
@click.option("-o", "--output", type=options.FILE, help="Keeps the best case so far.")
@click.option(
    "--seconds", type=click.FloatRange(min=0, min_open=True), help="The budget, once there is a case.  [default: 120]"
)
@options.arguments
@options.calls
@options.strict
@options.config
@options.device
@options.stock
def command(
    path: Path,
    output: Path | None,
    seconds: float | None,
    arguments: str,
    calls: int | None,
    config: Path | None,
    **given: Any,
) -> None:
    """Minimize a case, or a script that calls torch.compile, and print the case.

    The first target on which it diverges is used. A script keeps its own backend unless --target is given.
    """
    settings = read_config(config)
    if output and output.exists() and output.samefile(path) and case.is_script(documents.read_text(path)):
        raise UserError(f"{output}: this would put a case in place of your script. Name another file.")
    subjects.make_importable([path])
    with lanes.single_lane(settings, **given) as (lane, prepared):
        source, result = subjects.first_divergence(lane, path, prepared, arguments=arguments, calls=calls)
        difference = gravest(lane.checker.blame(source, result))
        reduction = start_reduction(lane.checker, source, difference, seconds or settings.reduce_seconds)
        reduction.on_progress = _Progress(output)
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
