"""The map of what the runs of one state folder have reached in the compiler, and what they have not."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from harness import documents, survey
from harness.errors import UserError
from harness.files import write_atomically
from harness.worker.coverage import entry_location, location

FORMAT = 1
# A file is in the first that fits.
_PACKAGES = {
    "Inductor's passes": "_inductor/fx_passes/",
    "C++ code generator": "_inductor/codegen/cpp",
    "lowerings": "_inductor/lowering.py",
    "decompositions": ("_decomp/decompositions.py", "_inductor/decomposition.py"),
    "rest of Inductor": "_inductor/",
    "Dynamo's variables": "_dynamo/variables/",
    "rest of Dynamo": "_dynamo/",
    "AOTAutograd": "_functorch/",
    "references and fake tensors": "",
}
_OTHER_MACHINES = "xpu mps mtia rocm hip miopen tpu halide pallas fbcode fbgemm"
_MANY_PROCESSES = """c10d dtensor distributed comms? collectives? symm_mem all_gather all_reduce reduce_scatter fsdp ddp
    spmd bucketing overlap_\\w+(?=.py) micro_pipeline_tp fusion_regions graph_view memory_estimator \\w+_estimation"""
# Words in the names of what each device cannot run. After the first line come the lowerings that need a feature
# which only Triton's kernels have (sorts, scans, searches), or that CUDA's alone use.
_ELSEWHERE = {
    "cpu": """cuda cudnn cudagraphs? gpu triton cutlass cutedsl nvfuser e8m0 pad_mm b2b_gemm bmm_to_mm pinned
    ^(searchsorted|bucketize|mode_default|cat)\\.\\w+ bucketize_(indices|lookup) (boundaries|sorter|add_exp)_helper
    combine_fn philox alpha_fma threads_per_round inline_asm softmax_online""",
    "cuda": "mkldnn onednn quantization cpp(?!_wrapper|_utils)",
}


@dataclass
class Part:
    name: str
    reached: int = 0
    missed: dict[str, list[str]] = field(default_factory=dict)  # by file

    @property
    def total(self) -> int:
        return self.reached + sum(map(len, self.missed.values()))

    @property
    def share(self) -> float:
        return self.reached / (self.total or 1)

    def count(self, file: str, name: str, is_reached: bool) -> None:
        if is_reached:
            self.reached += 1
        else:
            self.missed.setdefault(file, []).append(name)


@dataclass(frozen=True)
class Reach:
    torch: str
    device: str
    packages: list[Part]  # of functions
    registries: list[Part]  # of entries

    def to_json(self) -> dict[str, Any]:
        tables = {
            key: {part.name: vars(part) | {"total": part.total, "share": round(part.share, 4)} for part in parts}
            for key, parts in (("packages", self.packages), ("registries", self.registries))
        }
        return {"torch": self.torch, "device": self.device, **tables}


def is_kept_in(state: Path) -> bool:
    return bool(documents.read_json(state / "learned.json", FORMAT).get("coverage"))


def read(state: Path) -> Reach:
    """The first call for a torch takes a census of it, in some seconds, and keeps that in the folder."""
    learned = documents.read_json(state / "learned.json", FORMAT)
    if not learned.get("coverage"):
        raise UserError(f"{state}: holds no coverage. `fuzz run` keeps it, unless its engine is `random`.")
    census = documents.read_json(state / "census.json", FORMAT)
    if census.get("torch") != learned.get("torch"):
        census = survey.ask("harness.worker.census:take")
        if census["torch"] != learned.get("torch"):
            raise UserError(f"{state}: its coverage is of torch {learned.get('torch')}, and this is {census['torch']}.")
        write_atomically(state / "census.json", json.dumps({"format": FORMAT, **census}))
    try:
        return chart(census, set(learned["coverage"]), learned.get("device", "cpu"))
    except (KeyError, TypeError, AttributeError) as error:
        raise UserError(f"{state}: its learned.json or census.json is damaged ({error!r}).") from None


def chart(census: dict[str, Any], covered: set[int], device: str) -> Reach:
    """What was not reached is left out if its name or its file's says that this device cannot run it."""
    words = f"{_OTHER_MACHINES} {_MANY_PROCESSES} {_ELSEWHERE[device.partition(':')[0]]}".split()
    foreign = re.compile(f"(?<![a-z])({'|'.join(words)})(?![a-z])")

    def runs_here(name: str) -> bool:
        return not foreign.search(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower())

    packages = {name: Part(name) for name in _PACKAGES}
    for file in filter(runs_here, census["files"]):
        part = next(packages[name] for name, start in _PACKAGES.items() if file.startswith(start))
        for name, lines in census["files"][file].items():
            if (is_reached := any(location(file, line) in covered for line in lines)) or runs_here(name):
                part.count(file, name, is_reached)
    registries = [Part(name) for name in census["entries"]]
    for part in registries:
        for name, file in census["entries"][part.name].items():
            if runs_here(f"{file} {name}"):
                part.count(file, name, entry_location(part.name, name) in covered)
    return Reach(census["torch"], device, list(packages.values()), registries)
