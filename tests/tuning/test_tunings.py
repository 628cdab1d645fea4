"""A tuning falls back when its hook is missing, and a shortcut gives what the long way gives."""

import ctypes
import random
import shutil
import sys
import sysconfig
import types

import pytest
import sympy
from torch.utils._sympy.functions import FloorDiv, ModularIndexing

from harness import tuning
from harness.tuning import replace
from harness.tuning.builder import Builder
from harness.tuning.kernel import Kernel, Toolchain
from harness.tuning.linear_indices import is_linear


def test_a_missing_hook_gives_one_notice_and_stock_gives_none(monkeypatch, tmp_path):
    owner = types.SimpleNamespace()
    module = types.SimpleNamespace(install=lambda site: replace(owner, "renamed_hook", None))
    monkeypatch.setitem(sys.modules, "harness.tuning.example", module)
    monkeypatch.setattr(tuning, "TUNINGS", {"example": "the example"})
    site = tuning.Site(tmp_path, tmp_path, print)
    (notice,) = tuning.apply(site, stock=False)
    assert "the example" in notice and "renamed_hook" in notice
    assert vars(owner) == {}
    assert tuning.apply(site, stock=True) == []


def test_sympy_leaves_linear_indices_as_they_are():
    choices = random.Random(0)
    x, y, z = sympy.symbols("x y z", integer=True, nonnegative=True)
    divisors = [2, 3, 4, sympy.Symbol("s", integer=True, positive=True)]

    def linear(depth):
        parts = [x, y, z, sympy.S.One]
        if depth:
            parts.append(FloorDiv(linear(depth - 1), choices.choice(divisors)))
            parts.append(ModularIndexing(linear(depth - 1), choices.choice([1, 2, 4]), choices.choice(divisors)))
        return sum(choices.choice([-8, -2, -1, 1, 4, 12]) * part for part in choices.sample(parts, 3))

    for turn in range(90):
        index = linear(turn % 3)
        assert is_linear(index)
        assert sympy.srepr(sympy.simplify(index)) == sympy.srepr(index)
    assert not any(map(is_linear, [x * y, x / 2, sympy.floor(x / 2), FloorDiv(x * y, 2), x > 1, 3, 0.5 * x]))


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
@pytest.mark.parametrize("takes_plugins", [True, False])
def test_a_header_is_precompiled_with_or_without_the_plugin(tmp_path, takes_plugins):
    compiler = tmp_path / "c++"
    refusal = "" if takes_plugins else 'case "$*" in *-fplugin*) exit 1;; esac\n'
    compiler.write_text(f'#!/bin/sh\n{refusal}exec g++ "$@"\n')
    compiler.chmod(0o755)
    prefix = "#include <cstdint>\n#include <vector>\ninline int three() { return std::vector<int>(3).size(); }"
    flags = ("-fPIC", f"-I{sysconfig.get_path('include')}")
    toolchain = Toolchain(str(compiler), "any", flags, (), prefix, tmp_path)
    kernel = Kernel(toolchain, ("int*",), 'extern "C" void kernel(int* out) { *out = three(); }')
    builder = Builder(tmp_path)
    builder.build([kernel])
    assert len(builder.notices) == (0 if takes_plugins else 1)
    out = ctypes.c_int()
    getattr(ctypes.CDLL(str(kernel.library(tmp_path))), f"{kernel.name}_body")(ctypes.byref(out))
    assert out.value == 3
