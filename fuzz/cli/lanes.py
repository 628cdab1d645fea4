"""The set-up of the commands that run cases on one lane."""

from __future__ import annotations

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

from fuzz.campaign.lane import Lane, LaneOptions
from fuzz.campaign.options import Config
from fuzz.campaign.tasks import Prepared, prepare_targets
from fuzz.cases.printable import printable
from harness import documents
from harness.errors import UserError
from harness.verdict import Result, Verdict


@contextlib.contextmanager
def single_lane(
    config: Config, targets: tuple[str, ...], strict: bool = False, device: str = "cpu", stock: bool = False
) -> Iterator[tuple[Lane, Prepared]]:
    """It uses the caches in `./.fuzz` where a run has made them, and leaves nothing behind elsewhere."""
    options = LaneOptions(config.active_rules(strict), device, stock, timeout=config.timeout)
    with (
        tempfile.TemporaryDirectory("", "eagerdiff-", ignore_cleanup_errors=True) as temporary,
        Lane(options, Path(".fuzz" if os.access(".fuzz/", os.W_OK) else temporary)) as lane,
    ):
        try:
            yield lane, prepare_targets(lane, targets or config.targets)
        finally:
            for message in (*lane.notices, *lane.checker.internal_errors):
                click.echo(printable(message), err=True)


def first_divergence(lane: Lane, path: Path, targets: tuple[str, ...]) -> tuple[str, Result]:
    """The case's text, and its result on the first of the targets on which it diverges."""
    source, verdicts = documents.read_text(path), []
    for target in targets:
        result = lane.checker.check(source, target)
        if result.verdict is Verdict.INVALID:
            raise UserError(f"{path}: {result.reason}")
        if result.verdict is Verdict.DIVERGE:
            return source, result
        verdicts.append(f"{target}: {result.verdict}")
    raise UserError(f"{path} does not diverge ({', '.join(verdicts)}), so there is nothing to work on.")
