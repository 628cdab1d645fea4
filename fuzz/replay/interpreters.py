"""Python interpreters that have some release of torch: the user's own, or ones installed here with uv."""

from __future__ import annotations

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from fuzz.replay.runner import Search, environment
from fuzz.store.finding import release_order
from harness.errors import UserError
from harness.files import locked

RELEASE = re.compile(r"\d+\.\d+(\.\d+)?((a|b|rc|\.dev|\.post)\d+)?")

# Reading torch/version.py takes milliseconds; importing torch takes seconds.
_PROBE = """
import importlib.util, os, runpy, sys
sys.path[:] = filter(None, sys.path)
spec = importlib.util.find_spec("torch")
if spec is None or not spec.origin:
    sys.exit("torch is not installed there")
try:
    print(runpy.run_path(os.path.join(os.path.dirname(spec.origin), "version.py"))["__version__"])
except Exception:
    print(__import__("torch").__version__)
"""


@dataclass(frozen=True)
class Interpreter:
    python: str
    version: str  # torch's, in full
    search: Search = None

    @property
    def release(self) -> str:
        return self.version.partition("+")[0]


def ask(python: str, *arguments: str, search: Search = None) -> subprocess.CompletedProcess[str]:
    """Runs an interpreter in the stock environment, for two minutes at most."""
    command, variables = [python, *arguments], {**environment(search), "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    try:
        return subprocess.run(command, input="", capture_output=True, errors="replace", env=variables, timeout=120)
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, 1, "", "it did not answer within two minutes")


def find(python: str) -> str:
    """An interpreter, given as a path, a command or a virtual environment."""
    name = os.path.expanduser(python)
    found = shutil.which(os.path.join(name, "bin", "python") if os.path.isdir(name) else name)
    if found is None:
        raise UserError(f"{name}: there is no such Python interpreter.")
    return os.path.abspath(found)


def inspect(python: str | None = None, search: Search = None) -> Interpreter:
    """Find an interpreter, and ask for its torch."""
    found = find(name := python or sys.executable)
    answer = ask(found, "-c", _PROBE, search=search)
    version = answer.stdout.strip().rpartition("\n")[2]
    if answer.returncode or not RELEASE.match(version):
        cause = answer.stderr.strip().rpartition("\n")[2] or "it does not answer like Python"
        raise UserError(f"{name}: cannot replay findings: {cause}.")
    return Interpreter(found, version, search)


def default_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "eagerdiff" / "releases"


def for_release(release: str, cache: Path, install: bool) -> Interpreter:
    """The cached environment with this torch release. Only `install` allows a download."""
    if not RELEASE.fullmatch(release):
        raise UserError(f"'{release}' is not a torch release number, such as 2.6.0.")
    if re.fullmatch(r"\d+\.\d+", release):
        release += ".0"
    folder = cache / f"torch-{release}"
    if not (folder / "complete").exists():
        if not install:
            raise UserError(
                f"torch {release} is not in {cache}. Pass --install to download it with uv (up to several GB), "
                "or name an interpreter that has it with --python."
            )
        _install(release, folder)
    return inspect(str(folder))


def _install(release: str, folder: Path) -> None:
    uv = shutil.which("uv")
    if uv is None and importlib.util.find_spec("uv") is None:
        raise UserError("Installing a torch release needs uv: pip install uv")
    tool = [uv] if uv else [sys.executable, "-m", "uv"]
    number = release_order(release)[0]
    python = "3.9" if number < (1, 13) else "3.11" if number < (2, 9) else sys.executable
    packages = [f"torch=={release}", *(["numpy<2", "setuptools<70"] if number < (2, 3) else ["numpy", "setuptools"])]
    folder.parent.mkdir(parents=True, exist_ok=True)
    with locked(folder.parent / f"{folder.name}.lock"):
        if (folder / "complete").exists():
            return
        print(f"Installing torch {release} into {folder}", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        for step in (
            ["venv", "--no-project", "--python", python, str(folder)],
            ["pip", "install", "--python", str(folder / "bin" / "python"), *packages],
        ):
            done = subprocess.run([*tool, *step], stdin=subprocess.DEVNULL, capture_output=True, text=True)
            if done.returncode:
                shutil.rmtree(folder, ignore_errors=True)
                raise UserError(f"uv could not install torch {release}:\n{done.stderr.strip()[-2000:]}")
        (folder / "complete").touch()
