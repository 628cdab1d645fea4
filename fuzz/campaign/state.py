"""The run state folder: what `--resume` and later runs need. Every file in it is written whole or not at all."""

from __future__ import annotations

import fcntl
import itertools
import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from fuzz.campaign.options import Options
from fuzz.campaign.tally import Tally
from harness import documents
from harness.errors import UserError
from harness.files import write_atomically

FORMAT = 1
LOG_LIMIT = 1 << 20
UNCONFIRMED_LIMIT = 50


@dataclass
class Progress:
    options: Options
    tally: Tally = field(default_factory=Tally)
    next_index: int = 0
    unfinished: list[int] = field(default_factory=list)  # programs handed out and not yet reported
    finished: bool = False


class State:
    def __init__(self, root: Path) -> None:
        """A second run with the same folder gets one of its own inside it."""
        self.root = root.absolute()
        for number in itertools.count(1):
            self.folder = self.root if number == 1 else self.root / f"run-{number}"
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock = os.open(self.folder, os.O_RDONLY)
            try:
                fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                os.close(self._lock)
        if not (self.root / ".gitignore").exists() and not any(self.root.iterdir()):
            write_atomically(self.root / ".gitignore", "*\n")

    def close(self) -> None:
        os.close(self._lock)

    def read(self, name: str) -> dict[str, Any]:
        """A file's content; nothing if there is none."""
        data = documents.read_json(path := self.folder / name, FORMAT)
        if path.exists() and not isinstance(data.get("format"), int):
            raise UserError(f"{path}: is damaged (it has no format number). Delete it to go on without it.")
        return data

    def write(self, name: str, data: dict[str, Any]) -> None:
        write_atomically(self.folder / name, json.dumps({"format": FORMAT, **data}))

    def save(self, progress: Progress) -> None:
        self.write("run.json", asdict(progress))

    def resume(self) -> Progress:
        if self.folder != self.root:
            raise UserError(f"{self.root}: a run is still using it, so there is nothing to resume.")
        data = self.read("run.json")
        if not data:
            raise UserError(f"{self.folder}: holds no run to resume.")
        try:
            return documents.convert(data, Progress, extra="ignore")
        except ValueError as error:
            raise UserError(f"{self.folder / 'run.json'}: is damaged ({error!r}). Start a new run.") from None

    def log(self, text: str) -> Path:
        path = self.folder / "errors.log"
        if path.exists() and path.stat().st_size > LOG_LIMIT:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text + "\n")
        return path

    def keep_unconfirmed(self, number: int, text: str) -> None:
        write_atomically(self.folder / "unconfirmed" / f"{number % UNCONFIRMED_LIMIT}.py", text)
