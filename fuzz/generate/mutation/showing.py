"""Has a program also return its results' shapes and dtypes. A compiler takes those from its meta kernels."""

from __future__ import annotations

import ast

from fuzz.cases import syntax
from fuzz.cases.editor import Editor


def with_metadata(source: str) -> str:
    """Otherwise a wrong meta kernel shows only if a later operator happens to rely on it."""
    editor = Editor(source)
    returned = syntax.final_return(editor.program) if editor.program and not editor.drive else None
    if returned is None or returned.value is None or "nested" in source:  # a ragged size has no plain value
        return source
    items = returned.value.elts if isinstance(returned.value, ast.Tuple) else [returned.value]
    if not (names := [item.id for item in items if isinstance(item, ast.Name)]):
        return source
    shown = f"[(*t.shape, str(t.dtype)) for t in [{', '.join(names)}] if isinstance(t, torch.Tensor)]"
    returned.value = ast.Tuple([*items, syntax.expression(shown)])
    return editor.text()
