"""The code of each stage of a compile, as torch's own logs print it."""

from __future__ import annotations

import contextlib
import io
import logging
import re

import torch

from harness import supervision
from harness.blame.experiment import Experiment
from harness.check import check
from harness.targets.base import Compiled

_ARTIFACTS = ("graph_code", "aot_graphs", "post_grad_graphs", "output_code")
_NOISE = re.compile(
    r"\x1b\[[\d;]*m|^ *#(?!pragma|include).*\n|^.*=====.*\n|^TRACED GRAPH\n|^.*class .*Module\):\n", re.M
)
_RELEASED = re.compile(r";  [\w =]+ = None$", re.MULTILINE)
_KERNELS = re.compile(r"^\w+ = async_compile\..*?'''.*?'''.*?$|^ *def call\(.*?\n *return .*?$", re.M | re.S)


def listings(experiment: Experiment) -> dict[str, list[tuple[bool, str]]]:
    """For each of torch's logs, its texts, and whether each is of a backward."""
    supervision.retire()  # the logs stay on
    handler = logging.Handler()
    torch._logging.set_logs(**dict.fromkeys(_ARTIFACTS, True))  # type: ignore[arg-type]
    for name in [name for name in logging.root.manager.loggerDict if name.rpartition(".__")[2] in _ARTIFACTS]:
        logging.getLogger(name).handlers[:], logging.getLogger(name).propagate = [handler], False
    found: dict[str, list[tuple[bool, str]]] = {}

    def note(record: logging.LogRecord) -> bool:
        """At once, since a graph is printed lazily and later passes change it."""
        artifact, text = record.name.rpartition("__")[2], record.getMessage()
        if artifact in _ARTIFACTS and "def " in text:
            is_backward = bool(re.search(r"Backward graph|_backward'\]|def forward.*tangents_", text))
            text = "\n".join(_KERNELS.findall(text)) if artifact == "output_code" else text
            found.setdefault(artifact, []).append((is_backward, _tidy(text)))
        return False

    def note_exported(module: object, compiled: Compiled) -> None:
        found["exported"] = [(False, _tidy(compiled.listing()))]

    handler.addFilter(note)
    with contextlib.redirect_stderr(io.StringIO()):
        check(experiment.source, experiment.target, experiment.rules, experiment.device, while_compiled=note_exported)
    return found


def _tidy(text: str) -> str:
    return "\n".join(filter(str.strip, _RELEASED.sub("", _NOISE.sub("", text)).splitlines()))
