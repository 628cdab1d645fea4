"""The seeds, which get mutated, and the programs that reached new lines of the compiler, from which `prune` picks."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Sequence
from pathlib import Path

from fuzz.campaign.recipes import Recipe
from fuzz.generate.profile import APART, PYTHON
from fuzz.store import shipped
from harness import case, documents
from harness.errors import UserError
from harness.files import write_atomically
from harness.targets import lookup

LIMIT = 2000  # grown programs; the oldest make way
_SEED_SHARE = 0.1  # a mutant reaches far fewer new lines than a fresh program does
_MAX_STATEMENTS = 12
_NARROW_EVERY = 4
_TENSORS_EVERY = 16
_COSTLY_EVERY = 4  # turns of the narrow dialects, for one of a dialect whose programs are built one by one
_BLOCKS_FROM, _BLOCKS_EVERY = 64, 4


def dialect_of(index: int, targets: Sequence[str]) -> str:
    """When every program goes to every target that can take it, one in four is in a narrower dialect."""
    interpreting = [lookup(target).interprets for target in targets]
    if (all(interpreting) and index % _TENSORS_EVERY) or (any(interpreting) and index % _NARROW_EVERY == 1):
        return PYTHON
    dialects = {lookup(target).dialect for target in targets}
    narrow = sorted(dialects - {"compile"})
    if cheap := sorted({lookup(name).dialect for name in targets if not lookup(name).builds_kernels} - {"compile"}):
        narrow = [*cheap * (_COSTLY_EVERY if cheap != narrow else 1), *(name for name in narrow if name not in cheap)]
    if "compile" in dialects and not (narrow and index % _NARROW_EVERY == _NARROW_EVERY - 1):
        return "compile"
    return narrow[index // _NARROW_EVERY % len(narrow)]


def dialect_in_turn(index: int, targets: Sequence[str]) -> str:
    """For a run that counts programs and not time. Blocks are slow to start, so a short one has none."""
    turn, rest = divmod(index, _BLOCKS_EVERY)
    shares = max((lookup(target).blocks for target in targets), key=len)
    if index < _BLOCKS_FROM or rest or not shares:
        return dialect_of(index, targets)
    return random.Random(turn).choices(list(shares), list(shares.values()))[0]


class Corpus:
    def __init__(self, seeds: str, grown: Path | None = None, narrowed: bool = False) -> None:
        """A run that a config has `narrowed` leaves out the shipped seeds, which would widen it."""
        self.notices: list[str] = []
        folder = Path(seeds) if seeds else shipped.CORPUS
        by_folder: dict[Path, list[str]] = {}
        for path, source in self._read(sorted(folder.rglob("*.py")) if seeds or not narrowed else []).items():
            by_folder.setdefault(path.parent, []).append(source)
        self._seeds = list(by_folder.values())  # each folder gets an equal share, so that many do not drown a few
        self._folder = grown
        self._grown = dict.fromkeys(sorted(grown.glob("*.py"), key=lambda path: path.stat().st_mtime) if grown else ())

    @property
    def seeds(self) -> list[str]:
        return [source for folder in self._seeds for source in folder]

    def recipe(self, seed: int, index: int, dialect: str) -> Recipe:
        """This depends on its arguments and the seeds alone."""
        recipe = Recipe(f"{seed}/{index}", dialect)
        coins = random.Random(recipe.seed)
        parents = coins.choice(self._seeds or [[]]) if coins.random() < _SEED_SHARE and dialect == "compile" else []
        if not parents:
            return recipe
        return Recipe(recipe.seed, dialect, coins.choice(parents), coins.choice(parents))

    def add(self, source: str, dialect: str) -> None:
        if self._folder is None or dialect in APART or case.count_statements(source) > _MAX_STATEMENTS:
            return
        path = self._folder / f"{dialect}-{hashlib.sha256(source.encode()).hexdigest()[:12]}.py"
        write_atomically(path, source)
        self._grown[path] = None
        while len(self._grown) > LIMIT:
            oldest = next(iter(self._grown))
            del self._grown[oldest]
            oldest.unlink(missing_ok=True)

    def _read(self, paths: list[Path]) -> dict[Path, str]:
        sources = {}
        for path in paths:
            try:
                source = documents.read_text(path)
                if case.definition(case.parse(source), "program") is None:
                    raise case.InvalidCase("it defines no `program`")
                sources[path] = source
            except case.InvalidCase as error:
                self.notices.append(f"Skipping {path}: {error}.")
            except UserError as error:
                self.notices.append(f"Skipping {error}")
        return sources
