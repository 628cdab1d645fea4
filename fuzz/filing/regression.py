"""A finding as a test in the style of PyTorch's own suite. It is derived from `repro.py`."""

from __future__ import annotations

import builtins
import re

from fuzz.cases.printable import one_line
from fuzz.filing.demo import HANG_GUARD
from fuzz.filing.privacy import scrub
from fuzz.replay.repro import parts
from fuzz.replay.repro.parts import Parts, code, indented, lines
from fuzz.store.finding import Finding
from harness.targets import lookup
from harness.verdict import Kind

_NO_TF32 = "torch.backends.cudnn.allow_tf32 = False"  # the suite forbids setting it


def test_file(finding: Finding, repro: str) -> str | None:
    """Nothing, if `repro` is not in the form that eagerdiff writes."""
    if (found := parts.read(repro)) is None:
        return None
    head = [f'# Owner(s): ["{lookup(finding.target).owner}"]']
    head += ["import faulthandler"] * (finding.kind is Kind.HANG) + found.head
    head += [f"import {module}" for module in found.flags]
    head.append("from torch.testing._internal.common_utils import run_tests, TestCase")
    decorators = ["@torch.backends.cudnn.flags(enabled=True, allow_tf32=False)"] * (_NO_TF32 in found.setup)
    for module, flags in found.flags.items():
        patched = ", ".join(f'"{flag}": {value}' for flag, value in flags.items())
        decorators.append(f"@{module}.patch({{{patched}}})")
    body = [f"# {one_line(scrub(text))}" for text in (finding.title, finding.upstream) if text]
    body += ["torch._dynamo.reset()"] * ("torch.compile" in repro)
    body += [line for line in found.setup if line != _NO_TF32]
    body += ["self.addCleanup(torch.set_default_device, None)"] * (finding.device != "cpu")
    body += [HANG_GUARD, "self.addCleanup(faulthandler.cancel_dump_traceback_later)"] * (finding.kind is Kind.HANG)
    body += ["", *lines([found.observe]), "", *_assertion(finding, found)]
    method = [*decorators, f"def test_{re.sub('[^a-z0-9]+', '_', finding.id.lower())}(self):", *indented(body)]
    # What the case has as globals stays so, since Dynamo treats a closure's variables in another way.
    blocks = [head, *(lines([node]) for node in found.definitions), ["class ReproTests(TestCase):", *indented(method)]]
    blocks.append(['if __name__ == "__main__":', "    run_tests()"])
    return "\n\n\n".join(map("\n".join, blocks)) + "\n"


def _assertion(finding: Finding, found: Parts) -> list[str]:
    wrap = "lambda program: " * found.stateful
    eager, compiled = [f"observe({wrap}program)"], [f"observe({wrap}{code(found.compilation)})"]
    last = []
    if finding.kind is Kind.MISSING_EXCEPTION:
        error = finding.eager.partition(":")[0]
        eager = [f"with self.assertRaises({error if hasattr(builtins, error) else 'Exception'}):", *indented(eager)]
        compiled = ["with self.assertRaises(Exception):  # the compiler may wrap it", *indented(compiled)]
    else:
        eager, compiled, last = (
            [f"eager = {eager[0]}"],
            [f"compiled = {compiled[0]}"],
            ["self.assertEqual(compiled, eager)"],
        )
    if found.forces_eager:
        eager = ['with torch.compiler.set_stance("force_eager"):', *indented(eager)]
    return [*eager, *["earlier_program()"] * found.has_earlier, *compiled, *last]
