"""The script dialect gives programs that TorchScript takes."""

from __future__ import annotations

import runpy
import warnings
from pathlib import Path

import pytest
import torch

from fuzz.generate.choices import RandomChoices
from fuzz.generate.profile import Profile
from fuzz.generate.programs import generate


@pytest.mark.skipif(not hasattr(torch.jit, "script"), reason="this torch has no TorchScript")
def test_nearly_all_programs_script_and_trace(tmp_path: Path) -> None:
    refused = []
    for seed in range(150):
        generated = generate(RandomChoices(seed), Profile(dialect="script"))
        if generated.meant_to_fail:
            continue
        path = tmp_path / f"case{seed}.py"
        path.write_text(generated.source)
        case = runpy.run_path(str(path), run_name="__main__")
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                torch.jit.script(case["program"])
                torch.jit.trace(case["program"], case["make_inputs"](), check_trace=False, strict=False)
        except RuntimeError as error:
            refused.append((seed, str(error)))
    assert len(refused) <= 3, refused
