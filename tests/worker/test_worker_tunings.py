"""A tuning falls back when its hook is missing, and a shortcut gives what the long way gives."""

import random
import sys
import types

import sympy

from harness import tuning
from harness.tuning.hooks import replace
from harness.tuning.linear_indices import is_linear


def test_a_missing_hook_gives_one_notice_and_stock_gives_none(monkeypatch, tmp_path):
    owner = types.SimpleNamespace()
    module = types.SimpleNamespace(install=lambda site: replace(owner, "renamed_hook", None))
    monkeypatch.setitem(sys.modules, "harness.tuning.example", module)
    monkeypatch.setattr(tuning, "_ALWAYS", {})
    monkeypatch.setattr(tuning, "_TUNINGS", {"example": "the example"})
    site = tuning.Site(tmp_path, tmp_path, print)
    (notice,) = tuning.apply(site, stock=False)
    assert "the example" in notice and "renamed_hook" in notice
    assert vars(owner) == {}
    assert tuning.apply(site, stock=True) == []


def test_sympy_leaves_linear_indices_as_they_are():
    choices = random.Random(0)
    x, y, z = sympy.symbols("x y z", integer=True, nonnegative=True)
    for _ in range(60):
        index = sum(choices.choice([-8, -2, -1, 0, 0, 1, 4, 12]) * term for term in (x, y, z, sympy.S.One))
        assert is_linear(index)
        assert sympy.srepr(sympy.simplify(index)) == sympy.srepr(index)
    assert not any(map(is_linear, [x * y, x / 2, sympy.floor(x / 2), x > 1, 3, 0.5 * x]))
