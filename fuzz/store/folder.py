"""The findings folder: one subfolder for each root cause, shared safely between processes.

Writers take turns through a lock on the folder itself, prepare their files in `.staging` (which git ignores,
and which exists only during a write or after a kill), and publish them by renaming. Nothing here runs a case.
"""

from __future__ import annotations

import dataclasses
import fcntl
import itertools
import os
import re
import shutil
import unicodedata
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from fuzz.store.finding import FORMAT, Finding
from harness import documents
from harness.errors import UserError, suggest
from harness.files import write_atomically

RECORD = "finding.yaml"
MAX_ID = 60
MAX_TEXT = 20_000  # characters of one field, so that a record stays far below the size that can be read back


class Store:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        # Git never looks into a folder of this name. A .gitignore would itself show if a kill left it empty.
        self._staging = self.path / ".staging" / ".git"
        self._retired = self._staging / "retired"
        self._parsed: dict[str, tuple[tuple[int, int, int], Finding]] = {}

    def load(self) -> tuple[list[Finding], dict[str, str]]:
        """Every readable finding, and a message for each damaged one, both by id."""
        with self._reading():
            return self._load()

    def get(self, id: str) -> Finding:
        with self._reading():
            return self._get(id)

    def folder(self, id: str) -> Path:
        if not id or id.startswith(".") or re.search(r"[/\\\0]", id):
            raise UserError(f"{id!r} is not a finding's id: an id is the name of a folder in {self.path}.")
        return self.path / id

    def case(self, id: str) -> str:
        with self._reading():
            return documents.read_text(self.folder(id) / "case.py")

    def repro(self, id: str) -> str:
        with self._reading():
            return documents.read_text(self.folder(id) / "repro.py")

    def examples(self, id: str) -> list[Path]:
        return sorted((self.folder(id) / "examples").glob("*.py"), key=lambda path: (len(path.name), path.name))

    def add(self, finding: Finding, case: str, repro: str, reserved: Iterable[str] = ()) -> tuple[Finding, bool]:
        """Store a finding under a free id, or return the one that already has its signature and device."""
        with self._writing():
            for known in self._load()[0]:
                if finding.signature in known.signatures and known.is_on(finding.device):
                    return known, False
            id = free_id(_slug(finding.id), {name.lower() for name in (*os.listdir(self.path), *reserved)})
            self._stage(finding, case, repro).rename(self.folder(id))
            return self._get(id), True

    def update(self, id: str, change: Callable[[Finding], Finding]) -> Finding:
        """Apply `change` to the stored finding. It runs under the lock, so it must not call the store."""
        with self._writing():
            old = self._get(id)
            new = change(old)
            if new != old:
                write_atomically(self._own_folder(id) / RECORD, _dump(new), self._staging)
            return self._get(id)

    def replace(self, finding: Finding, case: str, repro: str) -> Finding:
        """Swap the record, the case and the script of `finding.id` together. Its other files are kept."""
        with self._writing():
            self._get(finding.id)
            folder = self._own_folder(finding.id)
            shutil.copytree(folder, self._staging / "new", symlinks=True)
            staged = self._stage(finding, case, repro)
            self._retired.mkdir()
            folder.rename(self._retired / finding.id)  # `_tidy` puts it back after a kill
            staged.rename(folder)
            return self._get(finding.id)

    def add_example(self, id: str, case: str) -> Path:
        """Keep another case of the same cause, unless the same text is already there."""
        with self._writing():
            self._get(id)
            folder = self._own_folder(id, "examples")
            for path in self.examples(id):
                if path.read_bytes() == case.encode("utf-8", "backslashreplace"):
                    return path
            path = next(path for n in itertools.count(1) if not os.path.lexists(path := folder / f"{n}.py"))
            write_atomically(path, case, self._staging)
            return path

    def ids(self) -> list[str]:
        if not self.path.exists():
            return []
        with os.scandir(self.path) as entries:
            return sorted(e.name for e in entries if e.is_dir() and e.name[0] != "." and e.name != "__pycache__")

    def _load(self) -> tuple[list[Finding], dict[str, str]]:
        findings, damaged = [], {}
        for id in self.ids():
            try:
                findings.append(self._read(id))
            except UserError as error:
                damaged[id] = str(error)
        return findings, damaged

    def _get(self, id: str) -> Finding:
        if not os.path.isdir(self.folder(id)):
            raise UserError(f"There is no finding '{id}' in {self.path}.{suggest(id, self.ids())}")
        return self._read(id)

    def _read(self, id: str) -> Finding:
        path = f"{self.path}/{id}/{RECORD}"
        try:
            status = os.stat(path)
        except OSError as error:
            raise UserError(f"{path}: cannot be read: {error.strerror}.") from None
        stamp = status.st_ino, status.st_ctime_ns, status.st_size
        if id not in self._parsed or self._parsed[id][0] != stamp:
            self._parsed[id] = stamp, documents.load(path, Finding, FORMAT, given={"id": id})
        return self._parsed[id][1]

    def _own_folder(self, id: str, subfolder: str = "") -> Path:
        folder = self.folder(id) / subfolder
        if folder.resolve() != self.path.resolve() / id / subfolder:
            raise UserError(f"{folder}: is a symbolic link, and nothing is written through one.")
        self._parsed.pop(id, None)
        return folder

    def _stage(self, finding: Finding, case: str, repro: str) -> Path:
        folder = self._staging / "new"
        for name, text in ((RECORD, _dump(finding)), ("case.py", case), ("repro.py", repro)):
            write_atomically(folder / name, text)
        documents.load(folder / RECORD, Finding, FORMAT, given={"id": finding.id})  # publish only what reads back
        return folder

    @contextmanager
    def _lock(self, mode: int) -> Iterator[None]:
        descriptor = os.open(self.path, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(descriptor, mode)
            yield
        finally:
            fcntl.flock(descriptor, fcntl.LOCK_UN)  # a child forked meanwhile shares the descriptor
            os.close(descriptor)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        if not self.path.exists():
            yield
            return
        if not self.path.is_dir():
            raise UserError(f"{self.path}: is a file, not a findings folder.")
        if self._retired.exists():
            with self._lock(fcntl.LOCK_EX):
                self._tidy()
        with self._lock(fcntl.LOCK_SH):
            yield

    @contextmanager
    def _writing(self) -> Iterator[None]:
        self.path.mkdir(parents=True, exist_ok=True)
        with self._lock(fcntl.LOCK_EX):
            self._tidy()
            try:
                self._staging.mkdir(parents=True)
                yield
            finally:
                self._tidy()

    def _tidy(self) -> None:
        """Undo what an unfinished write has left."""
        top = self._staging.parent
        if top.is_symlink():
            top.unlink()
        if self._retired.is_dir() and self._retired.resolve().is_relative_to(top.resolve()):
            for folder in self._retired.iterdir():
                if not (self.path / folder.name).exists():
                    folder.rename(self.path / folder.name)
        if top.exists():
            shutil.rmtree(top)


def free_id(wanted: str, taken: Container[str]) -> str:
    names = itertools.chain([wanted], (f"{wanted}-{n}" for n in itertools.count(2)))
    return next(name for name in names if name not in taken)


def _slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    slug = re.sub(r"[^a-z0-9_]+", "-", letters).strip("-_")
    if len(slug) > MAX_ID:
        slug = slug[: MAX_ID + 1].rsplit("-", 1)[0][:MAX_ID]
    return slug or "finding"


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Only quotes keep the line separators of Unicode as they are.
        style = '"' if re.search("[\x85\u2028\u2029]", data) else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)


_Dumper.add_representer(str, _Dumper.represent_str)


def _plain(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        fields = [f for f in dataclasses.fields(value) if f.default is f.default_factory or getattr(value, f.name)]
        return {f.name: _plain(getattr(value, f.name)) for f in fields}
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [_plain(item) for item in value]
    return str(value).encode("utf-8", "backslashreplace").decode() if isinstance(value, str) else value


def _dump(finding: Finding) -> str:
    data = {"format": FORMAT, **_plain(dataclasses.replace(finding, results=dict(finding.history)))}
    del data["id"]
    for key, text in data.items():
        if isinstance(text, str) and len(text) > MAX_TEXT:
            data[key] = f"{text[: MAX_TEXT // 4]}\n[...]\n{text[-MAX_TEXT // 2 :]}"
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 20)
