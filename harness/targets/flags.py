"""The settings that are flags of torch's config modules. The private `_config` table is read here."""

from __future__ import annotations

import contextlib
import importlib
import typing
from collections.abc import Iterator
from typing import Any

import torch

from harness.case import CONFIG_MODULES, InvalidCase
from harness.errors import suggest


def review(settings: dict[str, Any]) -> tuple[str, ...]:
    """A notice for each flag that this torch lacks, as another release may have it. A text for a number is invalid."""
    notices = []
    for key, value in settings.items():
        prefix, _, flag = key.partition(".")
        if prefix in CONFIG_MODULES and not hasattr(_module(prefix), flag):
            names = (f"{each}.{name}" for each in CONFIG_MODULES for name in getattr(_module(each), "_config", ()))
            notices.append(f"torch {torch.__version__} has no flag '{key}', so it is passed over.{suggest(key, names)}")
        elif prefix in CONFIG_MODULES and isinstance(value, str):
            declared = getattr(getattr(_module(prefix), "_config", {}).get(flag), "value_type", str)
            kinds = set(typing.get_args(declared) or [declared]) - {type(None)}
            if kinds and kinds <= {bool, int, float}:
                wanted = "True or False" if bool in kinds else "a number"
                raise InvalidCase(f"the setting '{key}' takes {wanted}, not {value!r}")
    return tuple(notices)


@contextlib.contextmanager
def configured(settings: dict[str, Any]) -> Iterator[None]:
    """Sets the flags that this torch has."""
    with contextlib.ExitStack() as stack:
        for key, value in settings.items():
            prefix, _, flag = key.partition(".")
            if prefix in CONFIG_MODULES and hasattr(_module(prefix), flag):
                stack.enter_context(_module(prefix).patch({flag: value}))
        yield


def read(key: str) -> Any:
    prefix, _, flag = key.partition(".")
    return getattr(_module(prefix), flag, None)


def snapshot() -> dict[str, Any]:
    return {
        f"{prefix}.{flag}": value
        for prefix in CONFIG_MODULES
        for flag, value in _module(prefix).get_config_copy().items()
    }


@contextlib.contextmanager
def kept() -> Iterator[None]:
    """Puts back the flags that a case sets by itself."""
    before = snapshot()
    try:
        yield
    finally:
        for key, value in snapshot().items():
            if value != before.get(key, value):
                prefix, _, flag = key.partition(".")
                setattr(_module(prefix), flag, before[key])


def _module(prefix: str) -> Any:
    """It takes a dotted name, such as `cpp.simdlen`, as one attribute."""
    return importlib.import_module(CONFIG_MODULES[prefix])
