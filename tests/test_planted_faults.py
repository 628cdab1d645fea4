"""The planted faults fit the release that they were written for."""

import ast
from importlib.metadata import version

import pytest

from benchmarks.planted import faults
from benchmarks.planted.scratch import installed_torch


@pytest.mark.skipif(version("torch").partition("+")[0] != "2.13.0", reason="the anchors are those of torch 2.13.0")
def test_every_anchor_is_found_once_and_the_patched_files_compile() -> None:
    everything = faults.load(faults.set_names())
    assert len({fault.name for fault in everything}) == len(everything)
    patched, skipped = faults.patch(installed_torch(), everything)
    assert not skipped
    for file, source in patched.items():
        compile(source, file, "exec", dont_inherit=True)
    for fault in everything:
        assert fault.name.isidentifier()
        assert f"{faults.SWITCH}.{fault.name}".encode() in patched[fault.file]
        ast.parse(fault.case)
