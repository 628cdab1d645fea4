"""Builds many of Inductor's C++ kernels as one library, with Inductor's flags. No torch.

Most of the cost of building a kernel is the same for an empty file, so it is paid once for each batch. After `build`,
a kernel has either its `library` or its `refusal`. A refused kernel is left to Inductor, which reports its own error.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from harness.files import MIB, locked, raise_if_disk_full
from harness.process_tree import kill_tree
from harness.tuning.kernel import Kernel, Toolchain

CACHE_LIMIT = 64 * MIB
_TIMEOUT = 240.0
_HERE = Path(__file__).parent
_FIELDS = {"t": "pointer", "i": "integer", "f": "real"}
_SLOT = "union eagerdiff_slot { void* pointer; int64_t integer; float real; };\n"


class _Failed(Exception):
    """The message is what the compiler said."""


class _TimedOut(_Failed):
    pass


class Builder:
    def __init__(self, private: Path) -> None:
        self.notices: list[str] = []
        self.starting_seconds = 0.0  # of the compiler's CPU time, spent on headers
        self._private = private
        self._folder = private / "kernels"
        self._size = 0
        self._usable: dict[Toolchain, bool] = {}

    def build(self, kernels: Sequence[Kernel]) -> None:
        if self._size > CACHE_LIMIT:
            # Children have already loaded whatever they did not ask for.
            shutil.rmtree(self._folder)
            self._size = 0
        self._folder.mkdir(exist_ok=True)
        for toolchain in dict.fromkeys(kernel.toolchain for kernel in kernels):
            group = [k for k in dict.fromkeys(kernels) if k.toolchain == toolchain and not self._settled(k)]
            if self._prepared(toolchain):
                self._build_or_isolate(group)
            else:
                self._refuse(group)

    def _settled(self, kernel: Kernel) -> bool:
        return kernel.library(self._private).exists() or kernel.refusal(self._private).exists()

    def _refuse(self, kernels: Sequence[Kernel]) -> None:
        for kernel in kernels:
            kernel.refusal(self._private).touch()
            self._size += 4096

    def _prepared(self, toolchain: Toolchain) -> bool:
        if toolchain not in self._usable:
            before = sum(os.times()[2:4])
            try:
                self.notices += _prepare(toolchain)
                self._usable[toolchain] = True
            except _Failed as failure:
                self._usable[toolchain] = False
                cause = next((line for line in str(failure).splitlines() if "error" in line), str(failure)[:200])
                self.notices.append(f"Running without joint kernel builds: their header does not build ({cause}).")
            self.starting_seconds += sum(os.times()[2:4]) - before
        return self._usable[toolchain]

    def _build_or_isolate(self, kernels: Sequence[Kernel]) -> None:
        if not kernels:
            return
        try:
            self._build_together(kernels)
        except _TimedOut:
            self._refuse(kernels)  # on the stock path, the culprit meets its own job's timeout
        except _Failed as failure:
            named = set(re.findall(r"\b(k[0-9a-f]{24})\.cpp", str(failure)))
            culprits = [kernel for kernel in kernels if kernel.name in named or len(kernels) == 1]
            if culprits:
                self._refuse(culprits)
                self._build_or_isolate([kernel for kernel in kernels if kernel not in culprits])
            else:
                self._build_or_isolate(kernels[: len(kernels) // 2])
                self._build_or_isolate(kernels[len(kernels) // 2 :])

    def _build_together(self, kernels: Sequence[Kernel]) -> None:
        toolchain = kernels[0].toolchain
        source, library = self._folder / "batch.cpp", self._folder / "batch.so"
        source.write_text(_SLOT + "".join(map(_section, kernels)), encoding="utf-8")
        # The C++ library is slow to link, and comes with the caller. The C library's symbols need their versions.
        link = ("-shared", "-nodefaultlibs", "-Wl,--no-as-needed", toolchain.caller, "-lm", "-lc", "-lgcc")
        _compile(toolchain, "-include", toolchain.header, source, "-o", library, *link)
        self._size += library.stat().st_size
        for kernel in kernels:
            os.link(library, kernel.library(self._private))
        library.unlink()


def _section(kernel: Kernel) -> str:
    """The kernel under a name of its own, which errors in it will quote, and an entry that unpacks its arguments."""
    arguments = ", ".join(
        f"static_cast<{name}>(slots[{n}].{_FIELDS[kind]})"
        for n, (name, kind) in enumerate(zip(kernel.argument_types, kernel.kinds, strict=True))
    )
    return (
        f'#line 1 "{kernel.name}.cpp"\n'
        f"#define kernel {kernel.name}_body\n"
        f"{kernel.body}\n"
        f'extern "C" void {kernel.name}(eagerdiff_slot* slots) {{ kernel({arguments}); }}\n'
        "#undef kernel\n"
    )


def _prepare(toolchain: Toolchain) -> list[str]:
    """Precompile the header and build the caller, unless some worker has. Each appears whole or not at all."""
    notices = []
    toolchain.folder.mkdir(parents=True, exist_ok=True)
    partial = toolchain.folder / "partial"
    with locked(toolchain.folder / "lock"):
        if not toolchain.precompiled.exists():
            try:
                _precompile_instantiated(toolchain, partial)
            except _Failed:
                toolchain.header.write_text(toolchain.prefix + "\n")
                _compile(toolchain, "-x", "c++-header", toolchain.header, "-o", partial)
                notices.append(f"Running without pre-instantiated templates: {toolchain.compiler} refuses them.")
            partial.replace(toolchain.precompiled)
        if not toolchain.caller.exists():
            source = "-include", toolchain.header, _HERE / "caller.cpp"
            _compile(toolchain, *source, "-o", partial, "-shared", "-Wl,--no-as-needed", *toolchain.libraries)
            partial.replace(toolchain.caller)
    return notices


def _precompile_instantiated(toolchain: Toolchain, output: Path) -> None:
    plugin = toolchain.folder / "instantiate.so"
    _compile(toolchain, _HERE / "instantiate.cpp", "-shared", "-o", plugin)
    messages = (_HERE / "messages.h").read_text("utf-8")
    toolchain.header.write_text(f"{messages}\n{toolchain.prefix}\n#pragma eagerdiff instantiate\n")
    _compile(toolchain, f"-fplugin={plugin}", "-x", "c++-header", toolchain.header, "-o", output)


def _compile(toolchain: Toolchain, *arguments: str | Path) -> None:
    command = [toolchain.compiler, *toolchain.flags, "-pipe", "-g0", *arguments]  # nobody reads the line tables
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        try:
            output = process.communicate(timeout=_TIMEOUT)[0]
        except subprocess.TimeoutExpired:
            kill_tree(process.pid)
            raise _TimedOut("error: the compiler did not finish") from None
    if process.returncode:
        raise_if_disk_full(toolchain.folder, output)
        raise _Failed(output.decode(errors="replace"))
