"""The command line and environment of a new worker process. No torch."""

from __future__ import annotations

import json
import sys
from pathlib import Path

import harness
from harness import variables

_BOOTSTRAP = (
    "import importlib, json, sys; sys.path[:] = json.loads(sys.argv[2]); "
    "importlib.import_module(sys.argv[1]).main(sys.argv[3:])"
)


def command(module: str, *arguments: object) -> list[str]:
    """Call `module.main(arguments)` in a new interpreter."""
    return [sys.executable, "-P", "-c", _BOOTSTRAP, module, json.dumps(_import_path()), *map(str, arguments)]


def environment(private: Path, device: str) -> dict[str, str]:
    # Dynamo and autograd start up any GPU that they see, after which a forked child can use neither.
    hidden = {"CUDA_VISIBLE_DEVICES": "", "HIP_VISIBLE_DEVICES": ""} if device == "cpu" else {}
    return {
        **variables.others(),
        **variables.chosen(),
        **hidden,
        **folders(private / "template"),
        "PYTHONHASHSEED": "0",
        "TORCH_ALLOW_TF32_CUBLAS_OVERRIDE": "0",  # NVIDIA's containers set it
        # A forked child hangs if its parent ever ran an operator on two threads.
        "OMP_NUM_THREADS": "1",
        "MKL_NUM_THREADS": "1",
        "OPENBLAS_NUM_THREADS": "1",
        "TORCHINDUCTOR_COMPILE_THREADS": "1",
    }


def folders(home: Path) -> dict[str, str]:
    """Make `home`, and return the variables that keep a process's caches and temporary files in it."""
    (home / "tmp").mkdir(parents=True, exist_ok=True)
    return {
        "TMPDIR": str(home / "tmp"),
        "TORCHINDUCTOR_CACHE_DIR": str(home / "inductor"),
        "TRITON_CACHE_DIR": str(home / "triton"),
        "TORCH_COMPILE_DEBUG_DIR": str(home),
    }


def _import_path() -> list[str]:
    ours = str(Path(harness.__file__).absolute().parent.parent)
    path = variables.import_path()
    return [*([] if ours in path[:-1] else [ours]), *path]
