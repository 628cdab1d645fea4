"""Times `fuzz reduce` on training scripts, with one faulty operator in the backend: `python -m benchmarks.models`."""

from __future__ import annotations

import argparse
import resource
import subprocess
import sys
import time
from pathlib import Path

from harness import case

FAULTS = {
    "transformer": "gelu_by_tanh wide_softmax refused_tanh large_addmm embedding_backward tanh_in_inductor",
    "resnet": "leaky_relu strided_convolution max_pool_backward relu_in_inductor",
    "gpt2": "layer_norm_eps cube_as_square layer_norm_backward tanh_in_inductor",
}


def _cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.models", description=__doc__)
    parser.add_argument("--model", action="append", choices=FAULTS)
    parser.add_argument("--fault", action="append")
    parser.add_argument("--verbose", action="store_true", help="show the progress and each case")
    given = parser.parse_args()
    for model in given.model or FAULTS:
        for fault in given.fault or FAULTS[model].split():
            script = Path(__file__).with_name("scripts") / f"{model}.py"
            command = [sys.executable, "-m", "fuzz", "reduce", script, f"--target=benchmarks.models.backends:{fault}"]
            started, used = time.monotonic(), _cpu_seconds()
            done = subprocess.run(command, capture_output=True, text=True)
            print(done.stderr + done.stdout if given.verbose else "", end="")
            size = f"{case.count_statements(done.stdout)} statements before the return"
            print(
                f"{model}, {fault}: {done.stderr.splitlines()[-1] if done.returncode else size}; "
                f"{time.monotonic() - started:.0f} s, {_cpu_seconds() - used:.0f} CPU-s",
                flush=True,
            )


if __name__ == "__main__":
    main()
