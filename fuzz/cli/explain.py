"""`fuzz explain`: where in the compiler a difference comes from, and how to get round it."""

from __future__ import annotations

import json
import sys
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from fuzz.campaign.lane import Lane
from fuzz.campaign.options import read_config
from fuzz.cases.printable import one_line, printable
from fuzz.cli import lanes, options
from fuzz.cli.cause import describe
from fuzz.cli.selection import findings_option
from fuzz.cli.subjects import first_divergence, make_importable
from fuzz.cli.verdicts import describe_differences
from fuzz.store.cause import SUSPECTS, Cause, Certainty
from fuzz.store.finding import Finding
from fuzz.store.selection import Selection
from fuzz.triage import identity
from fuzz.triage.narrowing import gravest
from harness.errors import UserError
from harness.verdict import Difference, Result

_SECONDS = 75.0


@click.command("explain")
@click.argument("subjects", metavar="ID|CASE.py...", nargs=-1, required=True)
@options.targets
@findings_option
@click.option("--record", is_flag=True, help="Store the result in the finding, for `show`, `report` and `issue`.")
@click.option(
    "--seconds",
    type=click.FloatRange(min=0, min_open=True),
    default=_SECONDS,
    help="CPU time for experiments.  [default: 75]",
)
@options.as_json
@options.strict
@options.config
@options.device
def command(
    subjects: tuple[str, ...],
    selection: Selection,
    record: bool,
    seconds: float,
    as_json: bool,
    config: Path | None,
    targets: tuple[str, ...],
    **given: Any,
) -> None:
    """Find the cause of a finding or a case by experiment: suspects in the source, and a workaround."""
    findings = {name: None if _is_case(name) else selection.get(name) for name in subjects}
    if record and not all(findings.values()):
        raise UserError("--record takes a finding's id. Store a case with `fuzz add` first.")
    if as_json and len(findings) > 1:
        raise UserError("--json prints one object, so it takes one id or case.")
    own = tuple(finding.target for finding in findings.values() if finding)
    failed = False
    make_importable(name for name, finding in findings.items() if not finding)
    with lanes.single_lane(read_config(config), targets or own * all(findings.values()), **given) as (lane, prepared):
        for name, finding in findings.items():
            try:
                if finding:
                    source = selection.home(finding.id).case(finding.id)
                    result = _as_recorded(lane, finding, source, targets or (finding.target,))
                else:
                    source, result = first_divergence(lane, Path(name), prepared)
            except UserError as error:
                click.echo(f"Error: {printable(str(error))}", err=True)
                failed = True
                continue
            difference = gravest(lane.checker.blame(source, result))
            cause = lane.explainer.of_case(source, difference, seconds, is_minimal=bool(finding), say=_progress)
            if finding and record:
                selection.update(finding.id, partial(_with_cause, cause))
            if as_json:
                click.echo(json.dumps(_to_json(cause, difference)))
            else:
                shown = describe_differences(replace(result, target=difference.blame, differences=(difference,)))
                click.echo("\n".join([f"{one_line(name)}, on {difference.blame}:", *shown, "", *describe(cause), ""]))
    if failed:
        sys.exit(2)


def _with_cause(cause: Cause, finding: Finding) -> Finding:
    """What somebody has read in this release's source outranks an experiment, and stays."""
    earlier = finding.cause.suspects if finding.cause and finding.cause.torch == cause.torch else ()
    read = {(each.file, each.function): each for each in earlier if each.certainty is Certainty.READ}
    found = [each for each in cause.suspects if (each.file, each.function) not in read]
    return replace(finding, cause=replace(cause, suspects=(*read.values(), *found)[:SUSPECTS]))


def _is_case(argument: str) -> bool:
    if argument.endswith(".py") and not Path(argument).is_file():
        raise UserError(f"{argument}: there is no such file.")
    return Path(argument).is_file()


def _as_recorded(lane: Lane, finding: Finding, source: str, targets: tuple[str, ...]) -> Result:
    """A case can show other bugs too, so the finding's own symptom is taken where it shows."""
    for target in targets:
        if (result := lane.checker.check(source, target)).unaccepted:
            own = (d for d in result.unaccepted if identity.in_family(d, identity.family(finding.signature.symptom)))
            return replace(result, differences=tuple(own) or result.differences)
    raise UserError(f"{finding.id} does not diverge on {', '.join(targets)} with torch {lane.torch}.")


def _progress(step: str) -> None:
    click.echo(f"{step}...", err=True)


def _to_json(cause: Cause, difference: Difference) -> dict[str, Any]:
    data = asdict(cause)
    return data | {
        "target": difference.blame,
        "difference": difference.to_json(),
        "suspects": [each for each in data["suspects"] if each["file"].startswith("torch/")],
        "backend_suspects": [each for each in data["suspects"] if not each["file"].startswith("torch/")],
    }
