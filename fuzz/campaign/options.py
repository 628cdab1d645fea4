"""What a run is asked to do: the command line and the config file, merged into one value that `--resume` stores."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import pydantic

from fuzz.campaign.aiming.aim import Aim
from fuzz.cases.checker import TIMEOUT
from fuzz.generate.profile import APART, DTYPES, FAMILIES, Profile
from fuzz.reduction.driver import BUDGET
from fuzz.replay.interpreters import Interpreter
from harness import documents
from harness.errors import UserError, suggest
from harness.rules import Rule, active_rules

FORMAT = 1


class Engine(StrEnum):
    COVERAGE = "coverage"
    RANDOM = "random"
    ATHERIS = "atheris"  # another name for `coverage`, which scripts and stored runs may use


@dataclass(frozen=True)
class Config:
    """The config file. An empty list allows everything."""

    targets: tuple[str, ...] = ()
    families: tuple[str, ...] = ()
    operators: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    sizes: tuple[int, ...] = ()
    weights: dict[str, float] = field(default_factory=dict)
    statements: Annotated[tuple[int, ...], pydantic.Field(min_length=1, max_length=2)] = Profile.statements
    rules: tuple[str, ...] = ()  # files of accepted differences, relative to the config
    shipped_findings: bool = True
    explain: bool = True  # whether a run explains its new findings
    timeout: pydantic.PositiveFloat = TIMEOUT
    reduce_seconds: pydantic.PositiveFloat = BUDGET

    @property
    def is_narrowed(self) -> bool:
        return self.profile().is_narrowed

    def profile(self, device: str = "cpu") -> Profile:
        length = self.statements[0], self.statements[-1]
        return Profile("compile", self.families, self.operators, self.dtypes, self.sizes, self.weights, length, device)

    def active_rules(self, strict: bool) -> tuple[Rule, ...]:
        return active_rules(strict, map(Path, self.rules))


def read_config(path: Path | None) -> Config:
    if path is None:
        return Config()
    config = documents.load(path, Config, FORMAT)
    for key, what, known in (("families", "family", (*FAMILIES, *APART)), ("dtypes", "dtype", DTYPES)):
        for name in getattr(config, key):
            if name not in known:
                raise UserError(f"{locate(path, name)}: unknown {what} '{name}'.{suggest(name, known)}")
    return replace(config, rules=tuple(str((path.parent / file).resolve()) for file in config.rules))


def locate(path: Path | str, word: str) -> str:
    """The file, and its first line that holds the word."""
    lines = documents.read_text(path).splitlines()
    number = next((n for n, line in enumerate(lines, 1) if word and word in line.partition("#")[0]), None)
    return f"{path}:{number}" if number else str(path)


@dataclass(frozen=True)
class Options:
    seed: int
    findings: str
    seconds: float | None = None
    programs: int | None = None
    jobs: int = 1
    targets: tuple[str, ...] = ()  # empty for those of the defaults that can run here
    corpus: str = ""
    config: Config = field(default_factory=Config)
    config_file: str = ""
    device: str = "cpu"
    engine: Engine = Engine.COVERAGE
    stock: bool = False
    strict: bool = False
    reduce: bool = True
    fail_on_new: bool = False
    scheduler: str = ""
    aim: Aim | None = None
    baseline: Interpreter | None = None
