"""`fuzz add`: makes a finding of a case that a person brings."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import click

from fuzz.campaign.lane import LaneOptions
from fuzz.campaign.options import read_config
from fuzz.cases.printable import one_line
from fuzz.cli import lanes, options
from fuzz.store.finding import Origin
from fuzz.store.folder import Store
from fuzz.triage.investigation import Investigation
from fuzz.triage.known import Divergence, Known
from fuzz.triage.narrowing import gravest
from harness.errors import UserError
from harness.files import require_writable
from harness.targets import LADDER

_WHY_MISSING = "harness.targets.registry:why_missing"


@click.command("add")
@click.argument("path", metavar="CASE.py", type=options.EXISTING_FILE)
@options.targets
@options.findings
@click.option("--id", "name", help="The finding's id.  [default: made from its signature]")
@options.strict
@options.config
@options.device
def command(
    path: Path,
    targets: tuple[str, ...],
    findings: Path,
    name: str | None,
    strict: bool,
    config: Path | None,
    device: str,
) -> None:
    """Minimize and confirm a case of your own, and store it as a finding unless it is a known one."""
    settings = read_config(config)
    require_writable(findings)
    store = Store(findings)
    stored = [finding for finding in store.load()[0] if finding.is_on(device)]
    with lanes.single_lane(LaneOptions(settings.active_rules(strict), device, timeout=settings.timeout)) as lane:
        source, result = lanes.first_divergence(lane, path, targets or settings.targets)
        known = [Known(f.duplicate_of or f.id, s, f.distinct, s != f.signature) for f in stored for s in f.signatures]
        release = lane.torch.partition("+")[0]
        with_inductor = result.target in LADDER and not lane.checker.call(_WHY_MISSING, "inductor", device)
        investigation = Investigation(
            lane.checker, lane.confirmer, known, release, with_inductor, budget=settings.reduce_seconds
        )
        conclusion = investigation.examine(Divergence(source, result.target, gravest(result)))
    if conclusion.known:
        click.echo(f"{path} is the known finding {conclusion.known}.")
    elif new := conclusion.new:
        finding, _ = store.add(
            replace(new.finding, id=name or new.finding.id, origin=Origin.REPORT), new.case, new.repro
        )
        click.echo(f"{finding.id}: {one_line(finding.title)}")
    else:
        raise UserError(f"{path} diverged, but is not stored: {conclusion.dropped}.")
