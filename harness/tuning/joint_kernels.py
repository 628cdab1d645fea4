"""Hands Inductor's C++ kernels to the builder, so that those of many programs are built together.

A generated module declares its kernels and then waits for them, and that wait is where the job parks. So no kernel is
ever faked, no program runs twice, and a kernel that cannot be built raises where it does in stock PyTorch.
"""

from __future__ import annotations

import ctypes
import re
import shlex
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch._inductor import codecache, config
from torch._inductor.async_compile import AsyncCompile
from torch._inductor.cpp_builder import CppBuilder, CppTorchDeviceOptions, get_compiler_version_info
from torch._inductor.cpu_vec_isa import pick_vec_isa

from harness.tuning import Site
from harness.tuning.kernel import Kernel, Toolchain

# One include, then one function. Kernels from GEMM and attention templates bring more, and are built the stock way.
_PLAIN_KERNEL = re.compile(r'\s*#include [<"]([^>"\n]+)[>"]\s*(extern "C"\s+void\s+kernel\(.*)', re.DOTALL)
_DIRECTIVE = re.compile(r"#\s*(include|define)")


def install(site: Site) -> None:
    _Batching(site).install()


class _Pending:
    """Stands in a generated module's globals between a kernel's declaration and the wait."""

    def __init__(self, kernel: Kernel, stock: Callable[[], Any], resolve: Callable[[list[_Pending]], None]) -> None:
        self.kernel = kernel
        self.stock = stock
        self.function: Any = None
        self._resolve = resolve

    def __call__(self, *arguments: object) -> object:
        if self.function is None:  # nobody waited
            self._resolve([self])
        return self.function(*arguments)


class _Batching:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._stock_declare = AsyncCompile.cpp_pybinding
        self._stock_wait = AsyncCompile.wait
        self._build_options = codecache.CppPythonBindingsCodeCache.cpp_compile_command_flags
        self._data_of = torch._C._dynamo.guards._torchinductor_pyobject_tensor_data_ptr  # type: ignore[attr-defined]
        self._setting_names = [name for name in config._config if name.startswith(("cpp.", "aot_inductor.debug"))]
        self._toolchains: dict[str, Toolchain] = {}

    def install(self) -> None:
        def cpp_pybinding(compiler: Any, argtypes: list[str], source_code: str) -> Any:
            def stock() -> Any:
                return self._stock_declare(compiler, argtypes, source_code)

            kernel = self._kernel(argtypes, source_code)
            return _Pending(kernel, stock, self._resolve) if kernel else stock()

        def wait(compiler: Any, scope: dict[str, Any]) -> None:
            pending = {name: value for name, value in scope.items() if isinstance(value, _Pending)}
            self._resolve(list(pending.values()))
            scope.update({name: value.function for name, value in pending.items()})
            self._stock_wait(compiler, scope)

        AsyncCompile.cpp_pybinding = cpp_pybinding
        AsyncCompile.wait = wait

    def _kernel(self, argtypes: list[str], source: str) -> Kernel | None:
        plain = _PLAIN_KERNEL.fullmatch(source)
        if not plain or _DIRECTIVE.search(plain[2]):
            return None
        kernel = Kernel(self._toolchain(plain[1]), tuple(name.replace("const ", "") for name in argtypes), plain[2])
        return None if "?" in kernel.kinds else kernel

    def _toolchain(self, header: str) -> Toolchain:
        """Asks Inductor for its command line, once for each setting of the options that shape it."""
        isa = pick_vec_isa()
        key = repr([header, str(isa), *(getattr(config, name) for name in self._setting_names)])
        if key not in self._toolchains:
            options = CppTorchDeviceOptions(**self._build_options, device_type="cpu", vec_isa=isa)
            builder = CppBuilder(name="OUTPUT", sources="INPUT", BuildOption=options)
            compiler, *words = shlex.split(builder.get_command_line())
            del words[words.index("-o") : words.index("-o") + 2]
            libraries = tuple(word for word in words if word.startswith(("-l", "-L", "-Wl,")))
            flags = tuple(word for word in words if word not in (*libraries, "INPUT", "-shared"))
            # Torch 2.6 includes a copy of the header from its cache folder, which does not last.
            prefix = Path(header).read_text() if Path(header).is_absolute() else f"#include <{header}>"
            version = get_compiler_version_info(compiler)
            self._toolchains[key] = Toolchain(compiler, version, flags, libraries, prefix, self._site.shared)
        return self._toolchains[key]

    def _resolve(self, pending: list[_Pending]) -> None:
        for one in pending:
            one.function = self._load(one.kernel)
        missing = [one for one in pending if one.function is None]
        if wanted := [one.kernel for one in missing if not one.kernel.refusal(self._site.private).exists()]:
            self._site.build(wanted)
        for one in missing:
            one.function = self._load(one.kernel) or one.stock()

    def _load(self, kernel: Kernel) -> Callable[..., object] | None:
        try:
            entry = getattr(ctypes.CDLL(str(kernel.library(self._site.private))), kernel.name)
        except OSError:  # not built yet; or it needs a symbol that nothing defines, which the stock path will report
            return None
        call, kinds, data_of = _caller(kernel.toolchain.caller), kernel.kinds.encode(), self._data_of

        def run(*arguments: object) -> object:
            if len(arguments) != len(kinds):
                raise RuntimeError(f"requires {len(kinds)} args")
            return call(entry, kinds, data_of, arguments)

        return run


@cache
def _caller(library: Path) -> Any:
    call = ctypes.PyDLL(str(library)).eagerdiff_call
    call.argtypes = [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p, ctypes.py_object]
    call.restype = ctypes.py_object
    return call
