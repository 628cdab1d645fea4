"""The pytest plugin: each finding is a test. A known bug is an expected failure, and one that comes back fails.

It loads in every suite of the environment, so it collects only what is meant: a folder named by `--eagerdiff-findings`
or the `eagerdiff_findings` setting, or a path that pytest is given and that holds findings and no tests. Until then it
imports nothing, and uses only what old releases of pytest have too.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from concurrent.futures import Future

    from fuzz.replay.replayer import Replay, Replayer

_RECORD = "finding.yaml"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("eagerdiff", "replaying eagerdiff's findings")
    group.addoption("--eagerdiff-findings", action="append", default=[], metavar="DIR", help="also replay this folder")
    group.addoption("--eagerdiff-python", metavar="EXE", help="replay under this interpreter")
    group.addoption("--eagerdiff-jobs", type=int, metavar="N", help="scripts at once (default: one per core, up to 8)")
    group.addoption("--eagerdiff-fresh", action="store_true", help="give each script a new process and empty caches")
    parser.addini("eagerdiff_findings", "findings folders to replay when pytest is given no paths", type="args")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "finding: replays one of eagerdiff's findings")
    here = config.invocation_params.dir
    asked = [here / folder for folder in config.getoption("eagerdiff_findings")]
    if not config.getoption("file_or_dir"):
        beside = config.inipath.parent if config.inipath else here
        asked += [beside / folder for folder in config.getini("eagerdiff_findings")]
    paths = [Path(os.path.realpath(here / str(given).partition("::")[0])) for given in getattr(config, "args", ())]
    named = (path.parent if path.name == _RECORD else path for path in paths)
    folders = {folder for folder in named if _holds_only_findings(folder, config.getini("python_files"))}
    for folder in (folder.resolve() for folder in asked):
        if not folder.is_dir():
            raise pytest.UsageError(f"{folder}: there is no such findings folder.")
        folders.add(folder)
        if folder not in paths:
            config.args = [*config.args, str(folder)]
    if folders:
        config.pluginmanager.register(_Findings(config, folders), "eagerdiff-findings")


def _holds_only_findings(folder: Path, test_files: list[str]) -> bool:
    """Other tools write a `finding.yaml` too, and a folder of tests may keep a real finding as its data."""
    homes = (folder, *(record.parent for record in folder.glob(f"*/{_RECORD}")))
    has_one = any(all(os.path.isfile(home / name) for name in (_RECORD, "case.py", "repro.py")) for home in homes)
    return has_one and not any(file.match(pattern) for file in folder.rglob("*.py") for pattern in test_files)


class _Findings:
    """The hooks that exist only once there is a folder to replay."""

    def __init__(self, config: pytest.Config, folders: set[Path]) -> None:
        self._config, self._folders = config, folders
        self._replayer: Replayer | None = None
        self._started: dict[Path, Future[Replay]] = {}

    def _is_finding(self, folder: Path) -> bool:
        folder = folder.resolve()
        return (folder in self._folders or folder.parent in self._folders) and (folder / _RECORD).is_file()

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """Keep --doctest-modules and the like from importing a case."""
        is_code = collection_path.name in ("case.py", "repro.py", "examples")
        return True if is_code and self._is_finding(collection_path.parent) else None

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if file_path.name == _RECORD and self._is_finding(file_path.parent):
            return FindingFile.from_parent(parent, path=file_path)
        return None

    def pytest_unconfigure(self) -> None:
        if self._replayer is not None:
            self._replayer.close()

    def replay(self, item: FindingItem) -> Replay:
        """The first call also starts the other selected findings, unless xdist is handing them out."""
        from fuzz.replay import interpreters
        from fuzz.replay.replayer import Replayer
        from fuzz.store.folder import Store
        from harness.errors import UserError

        def start(replayer: Replayer, record: Path) -> Future[Replay]:
            store = Store(record.parent.parent)
            return replayer.submit(store, store.get(record.parent.name))

        if self._replayer is None:
            option = self._config.getoption
            interpreter = interpreters.inspect(option("eagerdiff_python"))
            jobs = max(option("eagerdiff_jobs") or 0, 0)
            self._replayer = Replayer(interpreter, jobs, option("eagerdiff_fresh"))
            for other in [] if hasattr(self._config, "workerinput") else item.session.items:
                if isinstance(other, FindingItem) and not other.get_closest_marker("skip"):
                    try:
                        self._started[other.path] = start(self._replayer, other.path)
                    except UserError:  # raised again when that finding's own turn comes
                        continue
        return (self._started.pop(item.path, None) or start(self._replayer, item.path)).result()


class FindingFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        item = FindingItem.from_parent(self, name=self.path.parent.name)
        item.add_marker("finding")
        yield item


class FindingItem(pytest.Item):
    def runtest(self) -> None:
        from fuzz.cases.printable import one_line, printable
        from fuzz.store.finding import Replayed
        from harness.errors import UserError

        plugin = self.config.pluginmanager.get_plugin("eagerdiff-findings")
        assert isinstance(plugin, _Findings)
        try:
            replay = plugin.replay(self)
        except UserError as error:
            raise pytest.fail.Exception(printable(str(error)), pytrace=False) from None
        message = one_line(f"{replay.result} on torch {replay.release}: {replay.remark or replay.finding.title}")
        if replay.worse:
            pytest.fail(f"{message}\n{printable(replay.finding.title)}\n\n{printable(replay.outcome.output)}", False)
        if replay.result == Replayed.CANNOT_RUN:
            pytest.skip(message)
        if replay.result != Replayed.FIXED:
            pytest.xfail(message)
        if replay.expected != Replayed.FIXED:
            self.add_marker(pytest.mark.xfail(reason=f"{message}; keep it so with fuzz replay --record", strict=False))

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, f"finding {self.name}"
