"""The options and the set-up that the commands which run cases have in common."""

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
from harness.targets import DECLARED, DEFAULT_TARGETS
from harness.verdict import Result, Verdict

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

targets_option = click.option(
    "--target",
    "targets",
    multiple=True,
    metavar="T",
    help=f"{', '.join(DECLARED)}, a registered backend, or package.module:callable. Repeat it for several.  "
    f"[default: {', '.join(DEFAULT_TARGETS)}]",
)
config_option = click.option("--config", type=EXISTING_FILE, help="A YAML file: grammar, targets, rules and limits.")
corpus_option = click.option(
    "--corpus",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Case files to mutate, in place of the shipped seeds.",
)
device_option = click.option("--device", default="cpu", show_default=True, metavar="D", help="cpu or cuda.")
findings_option = click.option(
    "--findings", type=FOLDER, default="findings", show_default=True, help="The findings folder."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value and nothing else.")
state_option = click.option(
    "--state", type=FOLDER, default=".fuzz", show_default=True, help="Run state, caches and the grown corpus."
)
stock_option = click.option("--stock", is_flag=True, help="Turn off all tuning of PyTorch.")
strict_option = click.option("--strict", is_flag=True, help="Turn off the accepted-difference rules.")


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
