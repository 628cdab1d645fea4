"""Backends with a planted fault. A campaign refuses to start unless it sees each of them."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any


def honest(graph: Callable[..., Any], example_inputs: list[Any]) -> Callable[..., Any]:
    return lambda *args: graph(*args)


def wrong_value(graph: Callable[..., Any], example_inputs: list[Any]) -> Callable[..., Any]:
    return lambda *args: [out * 1.001 for out in graph(*args)]


def lost_gradient(graph: Callable[..., Any], example_inputs: list[Any]) -> Callable[..., Any]:
    return lambda *args: [out.detach() + 0 * out for out in graph(*args)]


def crash(graph: Callable[..., Any], example_inputs: list[Any]) -> Callable[..., Any]:
    return lambda *args: os.abort()
