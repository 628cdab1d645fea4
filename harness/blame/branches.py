"""The knock-out for code that has no switch: one of its conditions always goes one way."""

from __future__ import annotations
import __future__

import ast
import contextlib
import copy
import functools
import gc
from collections.abc import Iterator
from types import CodeType, FunctionType

from harness.blame import source

_Key = tuple[str, str, int]


@contextlib.contextmanager
def forced(name: str) -> Iterator[None]:
    """One that this torch lacks changes nothing. What the compiler caches meanwhile may spoil the process."""
    file, function, value, text = source.parts(name)
    codes: dict[_Key, CodeType] = {}
    for definition in source.definitions(file):
        tests = definition.conditions() if definition.function.name == function else []
        if nodes := [node for node in tests if ast.unparse(source.test(node)) == text]:
            inner = _within(_compiled(str(source.path_of(file)), definition, nodes, value))
            codes |= {_key(code): code for code in inner if f"{function}.".startswith(f"{code.co_qualname}.")}
    stock: dict[_Key, CodeType] = {}
    for each in _functions(codes):
        if each.__code__.co_freevars == codes[key := _key(each.__code__)].co_freevars:
            stock |= {_key(code): code for code in (each.__code__, *_within(each.__code__))}
            each.__code__ = codes[key]
    try:
        yield
    finally:
        for each in _functions(codes):  # closures that were made meanwhile too
            each.__code__ = stock.get(_key(each.__code__), each.__code__)


def _compiled(path: str, definition: source.Definition, nodes: list[source.Condition], value: bool) -> CodeType:
    """The outermost function around it, alone in its classes. The test is still made, for the names that it binds."""
    chain = [*definition.around, definition.node]
    classes = next(k for k, node in enumerate(chain) if isinstance(node, ast.FunctionDef))
    outermost = chain[classes]
    for owner in reversed(chain[:classes]):
        inner, outermost = outermost, copy.copy(owner)
        outermost.body = [inner]
    tests = [(node, "iter" if isinstance(node, ast.For) else "test", source.test(node)) for node in nodes]
    for node, part, test in tests:
        outcome = ast.Constant(value if part == "test" else "")
        setattr(node, part, ast.BoolOp(ast.Or() if value else ast.And(), [test, outcome]))
    try:
        module = ast.fix_missing_locations(ast.Module([outermost], []))
        code: CodeType = compile(module, path, "exec", __future__.annotations.compiler_flag, dont_inherit=True)
        return code
    finally:
        for node, part, test in tests:
            setattr(node, part, test)


def _functions(codes: dict[_Key, CodeType]) -> list[FunctionType]:
    old = [each for key in codes for each in _from_before().get(key, ())]
    young = [each for each in gc.get_objects() if type(each) is FunctionType] if codes else []
    return old + [each for each in young if _key(each.__code__) in codes]


@functools.cache
def _from_before() -> dict[_Key, list[FunctionType]]:
    """Listing all objects takes long. Frozen again, they are left out of every later list."""
    found: dict[_Key, list[FunctionType]] = {}
    gc.unfreeze()
    for each in gc.get_objects():
        if type(each) is FunctionType:
            found.setdefault(_key(each.__code__), []).append(each)
    gc.freeze()
    return found


def _key(code: CodeType) -> _Key:
    return code.co_filename, code.co_qualname, code.co_firstlineno


def _within(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _within(constant)
