"""The set-up of the commands that run cases on one lane."""

from __future__ import annotations

import contextlib
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

from fuzz.campaign.lane import Lane, LaneOptions
from fuzz.campaign.tasks import prepare_targets
from fuzz.cases.printable import printable
from harness import documents
from harness.errors import UserError
from harness.verdict import Result, Verdict


@contextlib.contextmanager
def single_lane(options: LaneOptions) -> Iterator[Lane]:
    """It uses the caches in `./.fuzz` where a run has made them, and leaves nothing behind elsewhere."""
    with contextlib.ExitStack() as stack:
        folder = Path(".fuzz")
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            folder = Path(
                stack.enter_context(tempfile.TemporaryDirectory("", "eagerdiff-", ignore_cleanup_errors=True))
            )
        lane = stack.enter_context(Lane(options, folder))
        try:
            yield lane
        finally:
            for message in (*lane.notices, *lane.checker.internal_errors):
                click.echo(printable(message), err=True)


def first_divergence(lane: Lane, path: Path, targets: tuple[str, ...]) -> tuple[str, Result]:
    """The case's text, and its result on the first of the targets on which it diverges."""
    source, verdicts = documents.read_text(path), []
    for target in prepare_targets(lane, targets).targets:
        result = lane.checker.check(source, target)
        if result.verdict is Verdict.INVALID:
            raise UserError(f"{path}: {result.reason}")
        if result.verdict is Verdict.DIVERGE:
            return source, result
        verdicts.append(f"{target}: {result.verdict}")
    raise UserError(f"{path} does not diverge ({', '.join(verdicts)}), so there is nothing to reduce.")
