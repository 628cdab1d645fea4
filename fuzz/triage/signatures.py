"""Works out what a minimal case needs in order to fail."""

from __future__ import annotations

from fuzz.cases import languages
from fuzz.reduction import operators
from fuzz.reduction.driver import Reduction
from fuzz.store.finding import Signature
from fuzz.triage import identity, python
from fuzz.triage.features import REBINDS, SETS_ATTRIBUTE, features, statement_features

# ATen operators that nearly every operator uses on the side.
_INCIDENTAL = {"view", "t", "detach", "expand", "clone", "alias", "unsafe_view", "to_copy", "unsqueeze", "squeeze"}
_INCIDENTAL |= {"transpose", "permute", "empty", "lift_fresh", "copy", "scalar_tensor", "select", "slice"}


def signature_of(reduction: Reduction) -> Signature:
    """An operator is needed unless it is a stand-in whose twin fails as well."""
    subject, constructs = reduction.subject(), reduction.constructs
    is_python = languages.is_python(constructs)
    generic, essential = set(), set()
    for number, function, node in subject.statements():
        plain = None if is_python else operators.stand_in(node)
        if plain and reduction.shown([subject.replacing(number, plain[1])])[0]:
            generic.add(node.lineno)
        elif function.name not in ("make_inputs", "drive") and identity.operators(statement_features(node)):
            essential.add(node.lineno)
    by_line = reduction.checker.call("fuzz.cases.probe:kernels", reduction.source) or {}
    kernels = {name for line in essential for name in by_line.get(line, ())} - _INCIDENTAL
    present = features(reduction.source, generic) - (
        {SETS_ATTRIBUTE, REBINDS} if is_python else set()
    )  # a construct says so
    needs = sorted(present) + sorted(identity.KERNEL + name for name in kernels)
    if not needs and subject.editor().drive:
        needs = ["caller:other"]  # no needs at all would claim that any program shows the bug
    text = identity.symptom(reduction.difference)
    needs += python.needs(constructs) * is_python
    return Signature(reduction.target, text, tuple(needs))
