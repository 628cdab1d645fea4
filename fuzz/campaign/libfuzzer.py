"""libFuzzer, through atheris, as a source of choices for the grammar.

`atheris.Fuzz` never returns and takes over the signals, so it runs in a subprocess of its own that holds no torch.
It hands each input over a pipe, and gets back the compiler locations that the program was the first to reach. A
crash in a case therefore never ends it. It ends when the pipe closes.
"""

from __future__ import annotations

import contextlib
import importlib
import itertools
import os
import random
import re
import subprocess
import sys
from pathlib import Path

from harness.errors import UserError

_COUNTERS = 1 << 16
_INPUT_BYTES = 1024
_SEEDS = 16  # without any, libFuzzer's inputs stay a few bytes long
_LIMIT = 2000  # stored inputs for each target
_NEVER = 10**7  # seconds. An input waits while its lane reduces, and atheris takes a timeout of 0 at its word
_serial = itertools.count(1)


class LibFuzzer:
    def __init__(self, folder: Path, target: str, seed: int) -> None:
        self._folder = folder / re.sub(r"\W", "_", target)
        self._folder.mkdir(parents=True, exist_ok=True)
        self._random = random.Random(f"{seed}/{target}/{next(_serial)}")
        self._process: subprocess.Popen[str] | None = None

    def next_input(self) -> bytes:
        for _ in range(2):
            process = self._process = self._process or self._start()
            assert process.stdout
            line = process.stdout.readline()
            if re.fullmatch("[0-9a-f]*\n", line):
                return bytes.fromhex(line)
            last_words = line + process.stdout.read() if line else ""  # atheris prints an exception here, and exits
            self.close()
            if last_words:
                raise RuntimeError(f"libFuzzer's driver failed:\n{last_words}")
        raise UserError("libFuzzer ended twice without giving an input. Check that atheris works with this Python.")

    def report(self, coverage: frozenset[int]) -> None:
        if (process := self._process) and process.stdin:
            with contextlib.suppress(BrokenPipeError):  # `next_input` starts another
                print(*coverage, file=process.stdin, flush=True)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.wait()

    def _start(self) -> subprocess.Popen[str]:
        stored = sorted(self._folder.iterdir())
        for path in stored[_LIMIT:]:
            path.unlink(missing_ok=True)
        for number in range(len(stored), _SEEDS):
            (self._folder / f"seed-{number}").write_bytes(self._random.randbytes(_INPUT_BYTES))
        flags = [f"-seed={self._random.randrange(1, 1 << 31)}", f"-max_len={_INPUT_BYTES}", "-len_control=0"]
        flags += [f"-timeout={_NEVER}", "-rss_limit_mb=0", f"-artifact_prefix={self._folder}/"]
        return subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, *flags, str(self._folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
            start_new_session=True,
            env={**os.environ, "PYTHONPATH": str(Path(__file__).parents[2])},
        )


def _serve() -> None:
    atheris = importlib.import_module("atheris")
    counters = [atheris._reserve_counter() for _ in range(_COUNTERS)]

    def one_input(data: bytes) -> None:
        try:
            print(data.hex(), flush=True)
        except BrokenPipeError:
            os._exit(0)
        if not (reply := sys.stdin.readline()):
            os._exit(0)
        atheris._trace_branch(counters[0])  # libFuzzer gives up on a target that never shows any coverage
        for location in reply.split():
            atheris._trace_branch(counters[hash((int(location),)) % _COUNTERS])

    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    _serve()
