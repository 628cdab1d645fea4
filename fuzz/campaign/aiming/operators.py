"""The operators that an aim can name, and the functions that implement them. Both are read from torch's source."""

from __future__ import annotations

import ast
import functools
import re
from collections.abc import Iterable, Iterator, Sequence

from harness.blame import source
from harness.blame.source import Definition
from harness.errors import suggest

NAMED = re.compile(r"\b(?:aten|prims)\.(\w+)")
_OWNERS = re.compile(r"^(torch\.)?(ops\.)?(aten\.|prims\.|higher_order\.|nn\.functional\.|F\.|Tensor\.)?")
_SPACES = ("linalg", "special", "fft")
_DECLARED = {
    "_C/_VariableFunctions.pyi": r"^def (\w+)",
    "_C/_nn.pyi": r"^def (\w+)",
    "nn/functional.py": r"^(?:def )?([a-z]\w+)(?:\(| = )",
    "functional.py": r"^def ([a-z]\w+)",
    "_tensor_docs.py": r'^add_docstr_all\(\s*"(\w+)"',
    "_prims/__init__.py": r"^(\w+) = _make",
    "_higher_order_ops/__init__.py": r'^    "([a-z]\w+)",',
}
IMPLEMENTING = tuple(
    f"torch/{file}.py"
    for file in """_decomp/decompositions _refs/__init__ _refs/nn/functional/__init__ _refs/linalg/__init__
    _refs/special/__init__ _refs/fft _meta_registrations _inductor/decomposition _inductor/lowering""".split()
)
_KERNELS = "torch/_inductor/codegen/cpp.py"


@functools.cache
def known() -> frozenset[str]:
    torch = source.path_of("torch")
    names = {path.name.removesuffix("_ops.h") for path in torch.glob("include/ATen/ops/*_ops.h")}
    for file, pattern in _DECLARED.items():
        names.update(re.findall(pattern, text_of(f"torch/{file}"), re.MULTILINE))
    return frozenset(names.union(*(NAMED.findall(text_of(file)) for file in IMPLEMENTING)))


@functools.cache
def text_of(file: str) -> str:
    path = source.path_of(file)
    return path.read_text("utf-8", "replace") if path.is_file() else ""


def meant_by(text: str) -> list[str]:
    """A torch name stands for its ATen forms too: `softplus` for `softplus_backward`, `softmax` for `_softmax`."""
    name, is_aten = _bare(text), bool(re.search(r"\b(aten|prims)\b", text))
    if name not in known() and name.removesuffix("_") not in known():
        return []
    forms = re.compile(f"(native)?{name.replace('_', '')}(forward|backward|backwarddata)?")
    alike = (each for each in sorted(known()) if forms.fullmatch(each.replace("_", "")) and not each.endswith("_"))
    return [name] if is_aten else list(dict.fromkeys([name, *alike]))


def suggestion(text: str) -> str:
    return suggest(_bare(text).lower(), sorted(known()))


def _bare(text: str) -> str:
    parts = _OWNERS.sub("", text.replace("::", ".")).split(".")
    is_overload = len(parts) == 2 and bool(re.search(r"\baten\b|\bprims\b", text))
    return "_".join(parts) if parts[0] in _SPACES else parts[0] if is_overload else ".".join(parts)


def implementations(names: Sequence[str]) -> Iterator[Definition]:
    """Decompositions, meta kernels and lowerings, with the functions inside them, and the C++ that is written."""
    for file in (*IMPLEMENTING, _KERNELS):
        if not any(re.search(rf"(def |aten\.|prims\.){name}\b", text_of(file)) for name in names):
            continue
        for each in source.definitions(file):
            top = next((scope for scope in each.around if isinstance(scope, ast.FunctionDef)), each.node)
            is_operator = each.function.name.partition(".")[0].endswith("Overrides" if file == _KERNELS else top.name)
            if is_operator and set(names) & (registered(top) or {top.name}):
                yield each


def registered(function: ast.FunctionDef) -> set[str]:
    return {name for decorator in function.decorator_list for name in NAMED.findall(ast.unparse(decorator))}


def identifiers(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Name | ast.Attribute):
            yield node.id if isinstance(node, ast.Name) else node.attr


def is_called(name: str, program: str) -> bool:
    """An operator that is made of others may never be dispatched itself."""
    return bool(
        re.search(rf"\.{re.sub('^(linalg|special|fft)_', lambda m: m[1] + '[._]', name)}_?(\(|\.\w+\()", program)
    )
