"""Which lines of PyTorch's compiler a job reached. Importing this module does not import torch.

A location is an integer made of a file's path within torch and a line number, so it means the same in every process
that has the same torch and Python. Python 3.12 and later report lines through `sys.monitoring`. On 3.11 the compiler's
functions get new code, compiled from their source with a probe at the start of each block. What Dynamo traces
must stay as it is, or the probes would show up as bugs.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import gc
import hashlib
import inspect
import marshal
import os
import re
import sys
import zlib
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

from harness.files import locked, write_atomically

_COMPILER = ("_dynamo/", "_functorch/", "_subclasses/", "_decomp/", "_refs/", "_inductor/", "export/", "_export/")
_LINE_BITS = 20

# Dynamo traces these as part of the program, copies their bytecode, or knows their code objects by identity.
_UNPROBED = tuple(
    """_dynamo/_trace_wrapped_higher_order_op _dynamo/comptime _dynamo/decorators _dynamo/eval_frame
    _dynamo/external_utils _dynamo/polyfills _dynamo/resume_execution _functorch/apis
    _functorch/autograd_function _functorch/deprecated _functorch/eager_transforms _functorch/functional_call
    _functorch/predispatch _functorch/pyfunctorch _functorch/utils _functorch/vmap _inductor/test_operators
    _dynamo/functional_export _export/non_strict_utils _export/wrappers export/_patches export/_wrapper_utils""".split()
)
_BYTECODE_TEMPLATE = re.compile(r"_manual_.*|_.*_template")  # functions that Dynamo splices into a program
_REACHED = "_eagerdiff_reached"


class Collector:
    """Collects nothing; the others build on it."""

    def __init__(self) -> None:
        self._reached: dict[int, None] = {}

    def extend(self) -> None:
        """Watch the modules imported so far, and forget what was reached."""
        self._reached.clear()

    def during(self, job: str) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext()

    def note_entry(self, registry: str, name: str) -> None:
        self._reached[entry_location(registry, name)] = None

    def take(self) -> frozenset[int]:
        """What was reached since the last call. A location that this process gave before may be left out."""
        reached = frozenset(self._reached)
        self._reached.clear()
        return reached


def collector(wanted: bool, cache: Path, notices: list[str]) -> Collector:
    """Needs torch. `cache` is a folder for this torch build alone."""
    if not wanted:
        return Collector()
    try:
        lines = _Monitor() if hasattr(sys, "monitoring") else _Probes(cache)
    except (ImportError, AttributeError, ValueError) as error:
        notices.append(f"Running without coverage: {error}.")
        return Collector()
    try:
        from harness.registries import tables

        tables.watch(lines.note_entry)
    except (ImportError, AttributeError) as error:
        notices.append(f"Running without coverage of the compiler's registries: {error}.")
    return lines


def _torch_folder() -> str:
    import torch

    return os.path.dirname(torch.__file__) + os.sep


def is_watched(file: str) -> bool:
    """`file` is a path within torch."""
    has_no_probes = not hasattr(sys, "monitoring") and file.startswith(_UNPROBED)
    return file.startswith(_COMPILER) and file.endswith(".py") and not has_no_probes


def is_traced(file: str, function: str) -> bool:
    """Whether Dynamo takes this code for part of a program. `file` is a path within torch."""
    return file.startswith(_UNPROBED) or bool(_BYTECODE_TEMPLATE.fullmatch(function))


def show_dynamo(originals: dict[tuple[str, str, int], CodeType]) -> None:
    """Here and there Dynamo inlines a helper of its own. It is shown the code without probes."""
    from torch._dynamo.variables.functions import UserFunctionVariable

    get_code = UserFunctionVariable.get_code

    def original_code(variable: Any) -> CodeType:
        code: CodeType = get_code(variable)
        return originals.get(_key(code), code)

    UserFunctionVariable.get_code = original_code


def by_key(module: CodeType) -> dict[tuple[str, str, int], CodeType]:
    return {_key(code): code for code in _functions_in(module)}


def location(file: str, line: int) -> int:
    """`file` is a path within torch."""
    return zlib.crc32(file.encode()) << _LINE_BITS | line


def entry_location(registry: str, name: str) -> int:
    """An entry of a registry, such as a pattern, counts as line 0 of a file of its own."""
    return location(f"{registry}:{name}", 0)


def is_entry(place: int) -> bool:
    return not place % (1 << _LINE_BITS)


class _Monitor(Collector):
    """Each line reports once and is then switched off, so a warm process runs at full speed."""

    def __init__(self) -> None:
        from torch._dynamo.eval_frame import skip_code

        super().__init__()
        self._monitoring: Any = vars(sys)["monitoring"]
        self._tool = next((tool for tool in (3, 4, 1) if self._monitoring.get_tool(tool) is None), None)
        if self._tool is None:
            raise ValueError("other tools hold every sys.monitoring slot")
        root, reached, off = _torch_folder(), self._reached, self._monitoring.DISABLE
        folders = tuple(root + folder for folder in _COMPILER)

        # Dynamo would compile this frame like any other. So it is marked to be skipped, and calls no Python code.
        def on_line(code: CodeType, line: int) -> object:
            if code.co_filename.startswith(folders) and code.co_flags & inspect.CO_OPTIMIZED:
                reached[zlib.crc32(code.co_filename[len(root) :].encode()) << _LINE_BITS | line] = None
            return off

        skip_code(on_line.__code__)
        self._monitoring.use_tool_id(self._tool, "eagerdiff")
        self._monitoring.register_callback(self._tool, self._monitoring.events.LINE, on_line)

    def extend(self) -> None:
        self._monitoring.set_events(self._tool, self._monitoring.events.LINE)
        self._monitoring.restart_events()
        super().extend()


class _Probes(Collector):
    def __init__(self, cache: Path) -> None:
        super().__init__()
        version = hashlib.sha256(Path(__file__).read_bytes()).hexdigest()[:8]
        self._cache = cache / f"probes-{version}"
        self._cache.mkdir(exist_ok=True)
        self._done: set[str] = set()
        self._originals: dict[tuple[str, str, int], CodeType] = {}
        setattr(builtins, _REACHED, self._reached)
        show_dynamo(self._originals)

        # Inductor imports much of itself only when a program needs it.
        load, root = SourceFileLoader.get_code, _torch_folder()

        def probed_code(loader: SourceFileLoader, module: str) -> CodeType | None:
            name = loader.path.removeprefix(root)
            if not (self._done and name.startswith("_inductor/") and is_watched(name)):
                return load(loader, module)
            self._done.add(name)
            return self._probed(root, name)

        setattr(SourceFileLoader, "get_code", probed_code)  # noqa: B010

    def extend(self) -> None:
        root = _torch_folder()
        files = {vars(module).get("__file__") for module in list(sys.modules.values()) if inspect.ismodule(module)}
        names = {file[len(root) :] for file in files if isinstance(file, str) and file.startswith(root)}
        wanted = set(filter(is_watched, names))
        with locked(self._cache / "lock"):
            modules = [self._probed(root, name) for name in sorted(wanted - self._done)]
        self._done |= wanted
        probed = {_key(code): code for module in modules for code in _functions_in(module)}
        gc.unfreeze()  # or the collector would not list them
        for function in gc.get_objects():
            if type(function) is not FunctionType:
                continue
            old = function.__code__
            code = probed.get(_key(old))
            if code and (code.co_freevars, code.co_varnames) == (old.co_freevars, old.co_varnames):
                self._originals.update({_key(inner): inner for inner in (old, *_functions_in(old))})
                function.__code__ = code
        super().extend()

    def _probed(self, root: str, name: str) -> CodeType:
        source = Path(root, name).read_bytes()
        stored = self._cache / hashlib.sha256(name.encode() + source).hexdigest()[:24]
        if not stored.exists():
            tree = ast.parse(source)
            self._add_probes(tree, location(name, 0), in_function=False)
            write_atomically(stored, marshal.dumps(compile(tree, root + name, "exec", dont_inherit=True)))
        code: CodeType = marshal.loads(stored.read_bytes())
        return code

    def _add_probes(self, node: ast.AST, file_id: int, in_function: bool) -> None:
        if isinstance(node, ast.FunctionDef):
            if _BYTECODE_TEMPLATE.fullmatch(node.name):
                return
            in_function = True
        for part in (*getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            self._add_probes(part, file_id, in_function)
        for field in ("body", "orelse", "finalbody"):
            statements: list[ast.stmt] = getattr(node, field, [])
            starts_block = not isinstance(node, ast.With | ast.Try) or field == "orelse"
            rewritten = []
            for statement in statements:
                self._add_probes(statement, file_id, in_function)
                is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
                if not is_docstring:
                    if in_function and starts_block:
                        rewritten.append(_probe(file_id | statement.lineno, statement))
                    starts_block = isinstance(statement, ast.If | ast.For | ast.While | ast.Try | ast.Match)
                rewritten.append(statement)
            statements[:] = rewritten


def _probe(location: int, before: ast.stmt) -> ast.stmt:
    """`_eagerdiff_reached[location] = None`, placed on the statement's own line."""
    at: dict[str, Any] = {"lineno": before.lineno, "end_lineno": before.lineno, "col_offset": 0, "end_col_offset": 0}
    slot = ast.Subscript(ast.Name(_REACHED, ast.Load(), **at), ast.Constant(location, **at), ast.Store(), **at)
    return ast.Assign([slot], ast.Constant(None, **at), **at)


def _key(code: CodeType) -> tuple[str, str, int]:
    return code.co_filename, code.co_qualname, code.co_firstlineno


def _functions_in(code: CodeType) -> Iterator[CodeType]:
    """Lambdas and comprehensions have no statements to probe, and several can share a line."""
    for constant in code.co_consts:
        if isinstance(constant, CodeType) and not constant.co_name.startswith("<"):
            yield constant
            yield from _functions_in(constant)
