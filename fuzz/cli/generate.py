"""`fuzz generate`: writes programs as case files, without checking them."""

from __future__ import annotations

import random
from dataclasses import replace
from pathlib import Path

import click

from fuzz.campaign.corpus import Corpus, dialect_in_turn
from fuzz.campaign.options import Options, read_config
from fuzz.campaign.recipes import MAKE, MAKE_SECONDS
from fuzz.campaign.tasks import validate_profile
from fuzz.cli import lanes, options
from harness.errors import UserError
from harness.files import write_atomically


@click.command("generate")
@click.option("--programs", type=click.IntRange(min=1), required=True, metavar="N", help="How many to write.")
@click.option("--seed", type=int, metavar="S", help="[default: a random one]")
@click.option("-o", "--output", type=options.FOLDER, required=True, help="The folder to write to.")
@options.targets
@options.corpus
@options.config
def command(
    programs: int, seed: int | None, output: Path, targets: tuple[str, ...], corpus: Path | None, config: Path | None
) -> None:
    """Write the programs that `fuzz run --programs N` checks with the same options, one case file each."""
    seed = random.SystemRandom().randrange(1_000_000) if seed is None else seed
    settings = read_config(config)
    seeds = Corpus(str(corpus or ""), narrowed=settings.is_narrowed)
    click.echo(f"seed {seed}")
    for notice in seeds.notices:
        click.echo(notice, err=True)
    with lanes.single_lane(replace(settings, rules=()), targets) as (lane, prepared):
        targets = prepared.targets
        validate_profile(lane, Options(seed, "", config=settings, config_file=str(config or "")), targets)
        for index in range(programs):
            recipe = seeds.recipe(seed, index, dialect_in_turn(index, targets))
            made = lane.checker.call(MAKE, recipe, settings.profile(), timeout=MAKE_SECONDS)
            if made is None:
                raise UserError(f"Program {index} could not be generated.\n{''.join(lane.checker.internal_errors)}")
            write_atomically(output / f"case-{index:05}.py", made.source)
    click.echo(f"Wrote {programs:,} case file{'s' * (programs != 1)} to {output}.")
