"""`fuzz add`: makes a finding of a case that a person brings."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from fuzz.campaign.options import read_config
from fuzz.cases.printable import one_line
from fuzz.cli import lanes, options, subjects
from fuzz.store.finding import Origin
from fuzz.store.folder import Store
from fuzz.store.marking import primary_of
from fuzz.triage.known import Divergence, known_by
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
def command(path: Path, findings: Path, name: str | None, config: Path | None, device: str, **given: Any) -> None:
    """Minimize and confirm a case of your own, and store it as a finding unless it is a known one."""
    settings = read_config(config)
    require_writable(findings)
    subjects.make_importable([path])
    store = Store(findings)
    stored = {finding.id: finding for finding in store.load()[0] if finding.is_on(device)}
    with lanes.single_lane(settings, device=device, **given) as (lane, prepared):
        source, result = subjects.first_divergence(lane, path, prepared)
        known = [each for id, f in stored.items() for each in known_by(f, primary_of(id, stored), store.case(id))]
        with_inductor = result.target in LADDER and not lane.checker.call(_WHY_MISSING, "inductor", device)
        investigation = lane.investigation(known, with_inductor, settings.reduce_seconds, True, settings.explain)
        conclusion = investigation.examine(Divergence(source, result.target, gravest(result)))
    if conclusion.known:
        click.echo(f"{path} is the known finding {conclusion.known}.")
    elif new := conclusion.new:
        finding = replace(new.finding, id=name or new.finding.id, origin=Origin.REPORT)
        finding, _ = store.add(finding, new.case, new.repro)
        click.echo(f"{finding.id}: {one_line(finding.title)}")
    else:
        raise UserError(f"{path} diverged, but is not stored: {conclusion.dropped}.")
