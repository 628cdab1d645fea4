"""The first graph or kernel that is wrong."""

from __future__ import annotations

import textwrap

from fuzz.triage.explain.lab import Lab
from harness.targets import LADDER, lookup
from harness.verdict import Kind, Stage

_LENGTH = 6000


def first_wrong(lab: Lab) -> tuple[str, str]:
    """Its name and its code. The rung below is right, and the screen tells Inductor's passes from its kernels."""
    if not lookup(lab.target).is_traceable:
        return "", ""
    is_late = lab.difference.kind is Kind.GRAD or lab.difference.place.stage in (Stage.BACKWARD, Stage.SECOND_ORDER)
    way = "backward" if is_late else "forward"
    if lookup(lab.target).steps:
        later = "what AOTInductor makes of this exported graph"
        log, name = "exported", later if lab.target == "aoti" else "the exported graph, or the module made of it"
    elif lab.target == "inductor" and lab.checker.screened:
        log, name = "post_grad_graphs", f"the {way} graph after Inductor's passes"
    elif lab.target == "inductor":
        log, name = "output_code", f"the {way} code that Inductor generates"
    elif lab.target in LADDER[1:]:
        decomposed = " after decomposition" * (lab.target == LADDER[2])
        log, name = "aot_graphs", f"AOTAutograd's {way} graph{decomposed}, or the wrapper that calls it"
    elif lookup(lab.target).interprets:
        log, name = "graph_code", "Dynamo's graph, or the guards and bytecode around it"
    else:
        log, name = "graph_code", "what the backend makes of this graph"
    found = lab.checker.call(
        "harness.blame.listings:listings", lab.experiment(), timeout=lab.checker.patience(lab.target)
    )
    texts = (found or {}).get(log, [])
    wanted = [text for is_backward, text in texts if is_backward == is_late] or [text for _, text in texts]
    listing = "\n\n".join(dict.fromkeys(map(textwrap.dedent, wanted)))
    return name, listing if len(listing) <= _LENGTH else listing[:_LENGTH].rpartition("\n")[0] + "\n[...]"
