"""Goes through all that a value holds, and names each part by the Python expression that reaches it.

Going through a value never changes it. So an iterator is not entered, and no property is read.
"""

from __future__ import annotations

import collections.abc
import contextlib
import enum
import functools
import inspect
import keyword
import sys
import types
import weakref
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import torch

from harness.observe.loading import FILE_PREFIX
from harness.targets.base import CannotTake

MAX_DEPTH, MAX_PARTS = 1_000, 200_000
TOO_LARGE = "too large to compare"
PLAIN = (type(None), bool, int, float, complex, str, bytes)
_SPELLED = (torch.dtype, torch.device, torch.layout, torch.memory_format, range, enum.Enum, type(...))
_LIBRARIES = {*sys.stdlib_module_names, "torch", "numpy"}
_MODULE_PLUMBING = {*vars(torch.nn.Module())} - {"training"}
_LEFT_BY_DYNAMO = ("__", "_dynamo", "_torchdynamo", "_is_torch_compile")

Named = list[tuple[str, torch.Tensor]]
Children = list[tuple[str, Any]]  # in each expression, `@` stands for the parent


@dataclass(frozen=True)
class Unread:
    """Stands for what cannot be compared."""

    reason: str  # a short category, then `: ` and the detail
    outline: str = ""  # what can be said of it all the same

    @property
    def too_large(self) -> bool:
        return self.reason.startswith(TOO_LARGE)


@dataclass(frozen=True)
class Part:
    name: str
    value: Any
    outline: str | Unread = ""  # its type and the names of its parts, if it is neither a tensor nor a plain value
    private: bool = False  # inside a library's own state, where only the numbers in tensors are the caller's business


def beyond(limit: str) -> str:
    return f"{TOO_LARGE}: beyond the limit of {limit}"


def walk(subject: str, value: Any) -> Iterator[Part]:
    """Depth first. What can be changed in place is entered once, under the first name that reaches it."""
    pending, entered, count = [(subject, value, 0, False)], {}, 0
    while pending:
        name, item, depth, private = pending.pop()
        if (is_proxy := type(item) in weakref.ProxyTypes) or hides_its_class(item):
            kind = "weak proxy" if is_proxy else type(item).__name__
            yield Part(name, type(item), Unread(f"cannot be compared: a {kind}", kind), private)
            continue
        if isinstance(item, PLAIN) and not is_array(item) and not isinstance(item, enum.Enum):
            yield Part(name, item, private=private)
            continue
        try:
            outline, children = _open(item)
        except Exception as error:  # the class's own code runs here, and a caller may have spoilt it
            kind = type(item).__name__
            outline, children = Unread(f"cannot be compared: reading a {kind} raises {type(error).__name__}", kind), []
        if id(item) in entered and not isinstance(item, tuple):
            children = []
        entered[id(item)] = item
        if depth > MAX_DEPTH or (count := count + len(children)) > MAX_PARTS:
            limit = f"{MAX_DEPTH:,} levels of nesting" if depth > MAX_DEPTH else f"{MAX_PARTS:,} parts"
            raise CannotTake(f"{beyond(limit)} ({subject or 'out'})")
        yield Part(name, item, outline, private)
        hides = isinstance(item, torch.Tensor) or _is_from_library(type(item))
        for path, child in reversed(children):
            is_private = private or (hides and path.startswith("@._") and not path.startswith("@.__"))
            pending.append((path.replace("@", name, 1), child, depth + 1, is_private))


def tensors(subject: str, value: Any) -> Named:
    return named_tensors(walk(subject, value))


def named_tensors(parts: Iterable[Part]) -> Named:
    return [(part.name, part.value) for part in parts if isinstance(part.value, torch.Tensor) and not part.private]


def hides_its_class(value: Any) -> bool:
    """Whether even `isinstance` raises, as for a dead proxy or a broken `__getattribute__`."""
    try:
        isinstance(value, Iterator)
    except Exception:  # the class's own code runs here
        return True
    return False


def is_array(value: Any) -> bool:
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray | numpy.generic)


def has_identity(value: Any) -> bool:
    """Whether a caller can tell it from its copy, by changing one of them."""
    is_own = hasattr(value, "__dict__") and not callable(value) and not _is_from_library(type(value))
    return isinstance(value, list | dict | set | collections.deque) or (is_own and not isinstance(value, tuple))


def _open(item: Any) -> tuple[str | Unread, Children]:
    if isinstance(item, torch.nn.Module):
        item = vars(item).get("_modules", {}).get("_orig_mod", item)  # `torch.compile` wraps it
    kind = type(item).__name__
    if isinstance(item, torch.Tensor):
        return "", _attributes(item)
    if is_array(item):
        if item.dtype.kind in "biufc":
            return "", []
        return f"ndarray of {item.shape}", [("@.tolist()", item.tolist())]
    if isinstance(item, _SPELLED):
        return repr(item), []
    if isinstance(item, property):
        return "property", [("@.fget", item.fget)]
    if isinstance(item, types.ModuleType | type | functools.partial) or inspect.isroutine(item):
        return _open_code(item)
    if isinstance(item, tuple | list | collections.deque | dict | set) and len(item) > MAX_PARTS:
        return Unread(beyond(f"{MAX_PARTS:,} parts"), f"{kind} of {len(item)}"), []
    if isinstance(item, tuple | list | collections.deque):
        return f"{kind} of {len(item)}", [*((f"@[{k}]", part) for k, part in enumerate(item)), *_own_attributes(item)]
    if isinstance(item, dict | types.MappingProxyType):
        with contextlib.suppress(AttributeError, KeyError):  # a proxy of no mapping, or a corrupted OrderedDict
            return _open_mapping(item)
    if type(item).__module__.startswith("torch") and hasattr(type(item), "__exit__"):
        return kind, []  # what a mode notes down on entering is its own business
    if isinstance(item, set | frozenset):
        if len(item) > 1 and any(" at 0x" in repr(member) for member in item):
            return Unread("cannot be compared: the members of a set have no order", f"{kind} of {len(item)}"), []
        members = enumerate(sorted(item, key=repr))
        return f"{kind} of {len(item)}", [(f"sorted(@, key=repr)[{k}]", member) for k, member in members]
    if isinstance(item, collections.abc.MappingView):
        kind = kind.replace("odict_", "dict_")  # one interface, whichever class the interpreter has for it
        return f"{kind} of {len(item)}", [("list(@)", list(item))]  # type: ignore[call-overload]
    return _open_object(item)


def _open_mapping(item: Any) -> tuple[str, Children]:
    keys: list[Any] = []
    children: Children = []
    base: Any = next(cls for cls in type(item).__mro__ if _is_from_library(cls) and hasattr(cls, "items"))
    for k, (key, part) in enumerate(base.items(item)):
        if _is_literal(key):
            keys.append(key)
            children.append((f"@[{key!r}]", part))
        else:
            keys.append("iterator" if isinstance(key, collections.abc.Iterator) else type(key).__name__)
            children += [(f"list(@)[{k}]", key), (f"list(@.values())[{k}]", part)]
    return f"{type(item).__name__} of {keys}", children + _own_attributes(item)


def _open_code(item: Any) -> tuple[str, Children]:
    """Only the case's own functions and classes hold state. Of a library's, only what they wrap."""
    if isinstance(item, functools.partial):
        return "partial", [("@.func", item.func), ("@.args", item.args), ("@.keywords", item.keywords)]
    if isinstance(item, types.MethodType):
        return "method", [("@.__self__", item.__self__)]
    if isinstance(item, type):
        own = _attributes(item) if item.__module__.startswith(FILE_PREFIX) and not issubclass(item, enum.Enum) else []
        return f"class {item.__name__}", [(path, v) for path, v in own if not path.startswith("@._") or _is_data(v)]
    if not isinstance(item, types.FunctionType):
        return f"{type(item).__name__} {getattr(item, '__name__', '')}", []
    if not item.__code__.co_filename.startswith(FILE_PREFIX):
        return "function", [("@.__wrapped__", item.__wrapped__)] if hasattr(item, "__wrapped__") else []
    children = _attributes(item)
    for k, cell in enumerate(item.__closure__ or ()):
        with contextlib.suppress(ValueError):  # it is empty
            children.append((f"@.__closure__[{k}].cell_contents", cell.cell_contents))
    defaults = ((f"@.{name}", getattr(item, name)) for name in ("__defaults__", "__kwdefaults__"))
    return "function", children + [(path, value) for path, value in defaults if value]


def _open_object(item: Any) -> tuple[str | Unread, Children]:
    """By its attributes, or where its state lies elsewhere, by what it would give to `pickle`."""
    cls = type(item)
    strange = Unread(f"cannot be compared: a {cls.__name__}", cls.__name__)
    if isinstance(item, collections.abc.Iterator) and _is_from_library(cls):
        # Which class an iterator has is the interpreter's own business. A generator has more methods than the others.
        return strange if inspect.isgenerator(item) else Unread("cannot be compared: an iterator", "iterator"), []
    reduces = any(getattr(cls, name) is not getattr(object, name) for name in ("__reduce__", "__reduce_ex__"))
    has_attributes = hasattr(item, "__dict__") or hasattr(cls, "__slots__") or cls is object
    if has_attributes and (not reduces or isinstance(item, torch.nn.Module)):
        children = _attributes(item)
        # A lazy property is stored at its first use, which no caller can tell.
        names = [path for path, _ in children if not _is_lazy(cls, path[2:])]
        public = [path.removeprefix("@.") for path in names if not (path.startswith("@._") and _is_from_library(cls))]
        return f"{cls.__name__} with {public}", children
    try:
        parts = item.__reduce_ex__(4)
    except Exception:  # the class's own code runs here
        return (cls.__name__, _attributes(item)) if has_attributes else (strange, [])
    state = enumerate(parts[:3]) if isinstance(parts, tuple) else ()
    return cls.__name__, [(f"@.__reduce_ex__(4)[{k}]", part) for k, part in state if k]


def _attributes(item: Any) -> Children:
    found = dict(getattr(item, "__dict__", {}))
    for cls in () if isinstance(item, type | types.FunctionType) else type(item).__mro__:
        for name, slot in vars(cls).items() if "__slots__" in vars(cls) else ():
            if isinstance(slot, types.MemberDescriptorType):
                with contextlib.suppress(AttributeError):
                    found[name] = slot.__get__(item)
    found = dict(sorted(found.items(), key=lambda pair: str(pair[0])))
    if isinstance(item, torch.nn.Module):
        members = [found.get(table, {}).items() for table in ("_parameters", "_buffers", "_modules")]
        others = {name: value for name, value in found.items() if name not in _MODULE_PLUMBING}
        found = {name: value for table in members for name, value in table} | others
    named = ((str(name), value) for name, value in found.items() if not str(name).startswith(_LEFT_BY_DYNAMO))
    return [(attribute("@", name), value) for name, value in named]


def attribute(owner: str, name: str) -> str:
    return f"{owner}.{name}" if name.isidentifier() and not keyword.iskeyword(name) else f"getattr({owner}, {name!r})"


def _own_attributes(item: Any) -> Children:
    return [] if _is_from_library(type(item)) else _attributes(item)


def _is_from_library(cls: type) -> bool:
    return str(cls.__module__).partition(".")[0] in _LIBRARIES


def _is_lazy(cls: type, name: str) -> bool:
    descriptor = inspect.getattr_static(cls, name, None)
    return hasattr(descriptor, "__get__") and not hasattr(descriptor, "__set__")


def _is_data(value: Any) -> bool:
    """In a class, which also keeps tables of the interpreter's under such names."""
    return isinstance(value, (*PLAIN, list, dict, set, torch.Tensor))


def _is_literal(key: Any) -> bool:
    if type(key) is tuple:
        return all(map(_is_literal, key))
    return type(key) in PLAIN and not (isinstance(key, float | complex) and not abs(key) < float("inf"))
