"""`fuzz prune`: keeps the shortest programs of the grown corpus that together reach all that it reaches."""

from __future__ import annotations

from pathlib import Path

import click

from fuzz.campaign.lane import Lane, LaneOptions
from fuzz.campaign.tasks import prepare_targets
from fuzz.cli import options
from harness import documents
from harness.errors import UserError
from harness.files import write_atomically
from harness.rules import shipped_rules
from harness.verdict import Verdict

_BATCH = 16


@click.command("prune")
@options.state
@click.option("--target", default="aot_eager", show_default=True, metavar="T", help="Whose coverage counts.")
@click.option("--keep", type=click.IntRange(min=1), metavar="N", help="At most N: those that add the most lines.")
@click.option("-o", "--output", type=options.FOLDER, help="Copy the survivors here, and leave the corpus as it is.")
def command(state: Path, target: str, keep: int | None, output: Path | None) -> None:
    """Drop the grown programs that reach no compiler line which shorter ones miss."""
    sources = {path: documents.read_text(path) for path in sorted((state / "corpus").glob("*.py"))}
    if not sources:
        raise UserError(f"{state}: has no grown corpus. `fuzz run` grows one.")
    paths = sorted(sources, key=lambda path: len(sources[path]))
    gains: dict[Path, int] = {}
    with Lane(LaneOptions(shipped_rules(), coverage=True), state) as lane:
        prepare_targets(lane, (target,))
        for start in range(0, len(paths), _BATCH):
            batch = paths[start : start + _BATCH]
            results = lane.checker.check_all([sources[path] for path in batch], target)
            for path, result, reached in zip(batch, results, lane.worker.take_coverage(), strict=True):
                if reached and result.verdict is Verdict.AGREE:
                    gains[path] = len(reached)
    if not gains:
        raise UserError(f"No coverage was measured on {target}, so nothing is pruned.")
    survivors = sorted(gains, key=lambda path: -gains[path])[:keep]
    for path in paths:
        if output and path in survivors:
            write_atomically(output / path.name, sources[path])
        elif not output and path not in survivors:
            path.unlink(missing_ok=True)
    click.echo(f"Kept {len(survivors):,} of {len(paths):,} programs, in {output or state / 'corpus'}.")
