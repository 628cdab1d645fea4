"""Inductor builds and loads a test library for each vector instruction set. A pass is remembered between runs."""

from __future__ import annotations

import hashlib
from typing import Any

from torch._inductor.cpp_builder import get_compiler_version_info, get_cpp_compiler
from torch._inductor.cpu_vec_isa import VecISA

from harness.files import locked
from harness.tuning import Site


def install(site: Site) -> None:
    probe = VecISA.check_build

    def check_build(isa: Any, code: str, *more: Any, **options: Any) -> bool:
        question = (
            str(isa),
            isa.build_arch_flags(),
            code,
            more,
            options,
            get_compiler_version_info(get_cpp_compiler()),
        )
        passed = site.shared / f"isa-{hashlib.sha256(repr(question).encode()).hexdigest()[:16]}"
        # A failure is not kept: it may have come from a full disk or a kill, and would change all later kernels.
        with locked(site.shared / "isa.lock"):
            if not passed.exists() and probe(isa, code, *more, **options):
                passed.touch()
        return passed.exists()

    VecISA.check_build = check_build
