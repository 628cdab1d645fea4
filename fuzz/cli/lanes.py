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
