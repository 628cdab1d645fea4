"""The options that several commands share."""

from __future__ import annotations

from pathlib import Path

import click

from harness.targets import DECLARED, DEFAULT_TARGETS

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)

targets = click.option(
    "--target",
    "targets",
    multiple=True,
    metavar="T",
    help=f"{', '.join(DECLARED)}, a registered backend, or package.module:callable. Repeat it for several.  "
    f"[default: {', '.join(DEFAULT_TARGETS)}]",
)
arguments = click.option("--args", "arguments", default="", metavar="TEXT", help="A script's command line, in quotes.")
calls = click.option(
    "--calls",
    type=click.IntRange(min=1),
    help="Compiled calls of a script to compare.  [default: by their size, up to 32]",
)
config = click.option("--config", type=EXISTING_FILE, help="A YAML file: grammar, targets, rules and limits.")
corpus = click.option(
    "--corpus",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Case files to mutate, in place of the shipped seeds.",
)
device = click.option("--device", default="cpu", show_default=True, metavar="D", help="cpu or cuda.")
findings = click.option("--findings", type=FOLDER, default="findings", show_default=True, help="The findings folder.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON value and nothing else.")
state = click.option(
    "--state", type=FOLDER, default=".fuzz", show_default=True, help="Run state, caches and the grown corpus."
)
stock = click.option("--stock", is_flag=True, help="Turn off all tuning of PyTorch.")
strict = click.option("--strict", is_flag=True, help="Turn off the accepted-difference rules.")
scripts = click.option("--jobs", "-j", type=click.IntRange(1, 1024), help="Scripts at once.  [default: cores, up to 8]")
fresh = click.option(
    "--fresh", is_flag=True, help="Give each script a new process and empty caches, instead of a fork."
)
record = click.option("--record", is_flag=True, help="Store each result as the record for its torch release.")
