"""Builds AOTInductor's C interface once. It is the same text in every package, and most of what each costs."""

from __future__ import annotations

import hashlib
import shlex
import shutil
from pathlib import Path
from typing import Any

from torch._inductor import codegen, cpp_builder

from harness.files import locked
from harness.tuning import Site, replace

# Each model's constructor reads its device's name with a regular expression, whose templates take seconds to build.
_REGEX = "\n#ifdef __GLIBCXX__\n{} template class std::__detail::_Compiler<std::regex_traits<char>>;\n#endif\n"


def install(site: Site) -> None:
    stock, path = cpp_builder.run_compile_cmd, Path(codegen.__path__[0], "aoti_runtime", "interface.cpp")
    if not path.exists():
        raise AttributeError("aoti_runtime/interface.cpp")
    interface = path.read_text("utf-8").strip()

    def run(command: str, *args: Any, **kwargs: Any) -> None:
        words = shlex.split(command)
        source = next((Path(word) for word in words if word.endswith(".wrapper.cpp")), None)
        before, found, after = source.read_text("utf-8").partition(interface) if source else ("", "", "")
        if not (source and found and words[-3:-1] == ["-c", "-o"]):
            stock(command, *args, **kwargs)
            return

        def build(text: str, output: Path) -> None:
            output.with_suffix(".cpp").write_text(text, "utf-8")
            own = [str(output.with_suffix(".cpp")) if word == str(source) else word for word in words[:-1]]
            stock(shlex.join([*own, str(output)]), *args, **kwargs)

        key = hashlib.sha256(
            repr([before, found, _REGEX, *(w for w in words[:-1] if w != str(source))]).encode()
        ).hexdigest()
        common, model = site.shared / f"interface-{key[:16]}.o", source.with_suffix(".model.o")
        try:
            # The preprocessor's lines stay, since the model relies on the interface's includes and macros.
            build(before + _directives(found) + _REGEX.format("extern") + after, model)
            with locked(common.with_suffix(".lock")):
                if not common.exists():
                    build(before + found + _REGEX.format(""), unfinished := common.with_suffix(".unfinished.o"))
                    shutil.move(unfinished, common)
            stock(shlex.join([words[0], "-r", "-nostdlib", str(common), str(model), "-o", words[-1]]), *args, **kwargs)
        except cpp_builder.exc.CppCompileError:  # type: ignore[attr-defined]
            stock(command, *args, **kwargs)  # for the very error that a user gets

    replace(cpp_builder, "run_compile_cmd", run)


def _directives(text: str) -> str:
    kept, continues = [], False
    for line in text.splitlines():
        if is_kept := continues or (line.startswith("#") and "model_container.h" not in line):
            kept.append(line)
        continues = is_kept and line.endswith("\\")
    return "\n".join(kept)
