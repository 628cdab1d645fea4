"""`fuzz run`: a campaign."""

from __future__ import annotations

import contextlib
import json
import math
import random
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from fuzz.campaign.aiming import aim
from fuzz.campaign.launch import launch
from fuzz.campaign.options import Engine, Options, read_config
from fuzz.campaign.state import Progress, State
from fuzz.cli import options
from fuzz.cli.display import Display
from fuzz.replay import builds
from harness import process_tree

_DEFAULT_MINUTES = 10
_POSITIVE = click.FloatRange(min=0, min_open=True)
_WITH_RESUME = {"resume", "state", "as_json", "jobs", "scheduler"}


@click.command("run")
@click.option("--hours", type=_POSITIVE, metavar="H", help="Stop after this long.")
@click.option("--minutes", type=_POSITIVE, metavar="M", help=f"Stop after this long.  [default: {_DEFAULT_MINUTES}]")
@click.option("--programs", type=click.IntRange(min=1), metavar="N", help="Check N programs, each on every target.")
@click.option("--seed", type=int, metavar="S", help="[default: a random one]")
@click.option("--jobs", "-j", type=click.IntRange(min=1), metavar="J", help="Workers.  [default: one for each core]")
@options.targets
@click.option(
    "--aim",
    "aims",
    multiple=True,
    metavar="X",
    help="Spend the time on an operator, on FILE.py or FILE.py:FUNCTION, or on what a diff changes. Repeatable.",
)
@click.option("--baseline", metavar="PYTHON", help="Mark each finding as a regression if this build passes it.")
@options.findings
@options.corpus
@options.state
@options.config
@options.device
@click.option(
    "--engine",
    type=click.Choice([engine.value for engine in Engine]),
    help="What chooses the programs.  [default: coverage; with --programs, random, so that the run repeats]",
)
@click.option("--resume", is_flag=True, help="Go on with the last run, with its options and the time that it had left.")
@options.stock
@options.strict
@click.option("--no-reduce", is_flag=True, help="Store one case for each symptom, as it was generated.")
@click.option(
    "--fail-on-new", is_flag=True, help="Exit with 1 if there is a new finding; with --baseline, a regression."
)
@click.option("--scheduler", metavar="ADDRESS", help="Run on the workers of this Dask scheduler.")
@options.as_json
@click.pass_context
def command(context: click.Context, /, resume: bool, state: Path, as_json: bool, **given: Any) -> None:
    """Generate programs, compare them with eager, and store each new bug, minimized."""
    new = None if resume else _options(**given)
    for parameter in context.command.params if resume else ():
        name = parameter.name or ""
        if name not in _WITH_RESUME and context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            raise click.UsageError(f"--resume keeps the options of the run, so {parameter.opts[0]} cannot go with it.")
    with contextlib.closing(State(state)) as folder:
        progress = Progress(new) if new else folder.resume()
        if resume:
            changed = {key: given[key] for key in ("jobs", "scheduler") if given[key] is not None}
            progress.options = replace(progress.options, **changed)
        with contextlib.closing(Display(progress.options, to_stderr=as_json)) as display:
            summary = launch(progress, folder, display)
    display.summary(summary, progress)
    if as_json:
        click.echo(json.dumps(summary))
    failing = "regression" if progress.options.baseline else "new"
    sys.exit(int(progress.options.fail_on_new and any(finding[failing] for finding in summary["findings"])))


def _options(hours: float | None, minutes: float | None, programs: int | None, **given: Any) -> Options:
    if sum(limit is not None for limit in (hours, minutes, programs)) > 1:
        raise click.UsageError("Give only one of --hours, --minutes and --programs.")
    seconds = 3600 * hours if hours else 60 * (minutes or _DEFAULT_MINUTES)
    if not math.isfinite(seconds):
        raise click.UsageError("The length of the run must be a finite number.")
    config = read_config(given["config"])
    targets = given["targets"] or config.targets
    return Options(
        seed=random.SystemRandom().randrange(1_000_000) if given["seed"] is None else given["seed"],
        findings=str(given["findings"].absolute()),
        seconds=None if programs else seconds,
        programs=programs,
        jobs=given["jobs"] or process_tree.cores(),
        targets=targets,
        corpus=str(given["corpus"].absolute()) if given["corpus"] else "",
        config=config,
        config_file=str(given["config"].absolute()) if given["config"] else "",
        engine=Engine(given["engine"] or (Engine.RANDOM if programs and not given["aims"] else Engine.COVERAGE)),
        reduce=not given["no_reduce"],
        scheduler=given["scheduler"] or "",
        aim=aim.resolve(given["aims"], targets) if given["aims"] else None,
        baseline=None if given["baseline"] is None else builds.apart(given["baseline"], builds.packages(targets)),
        **{name: given[name] for name in ("device", "stock", "strict", "fail_on_new")},
    )
