"""A finding's title and id, in words that a maintainer could use as they are."""

from __future__ import annotations

import re

from fuzz.cases.printable import one_line
from fuzz.store.finding import Signature
from fuzz.triage import identity, python
from harness.verdict import Difference, Kind, Stage, root

_CIRCUMSTANCES = {
    "with:write": "an in-place write",
    "with:view": "a view",
    "with:several-views": "a multi-output view",
    "with:in-place-view": "an in-place view operator",
    "with:no-op": "a no-op that returns its input",
    "with:loop": "a loop",
    "input:aliased": "aliased inputs",
    "input:view": "an input that is a view",
    "input:computed": "a non-leaf input",
    "input:subclass": "a tensor subclass",
    "input:non-finite": "NaN or infinity",
    "caller:calls-again": "a second call",
    "caller:backward-again": "more than one backward",
    "caller:create_graph": "create_graph=True in the caller",
    "caller:write": "a write by the caller",
    "caller:sets-attribute": "an attribute that the caller sets",
    "caller:other": "a particular caller",
}
_CHANGES = {"changes": "changes the `{}`", "retypes": "replaces the `{}` by another type", "passes": "passes {}"}
_WHAT = {
    Kind.VALUE: "wrong result",
    Kind.GRAD: "wrong gradient",
    Kind.MUTATION: "wrong input mutation",
    Kind.STRUCTURE: "output of another type",
    Kind.GRAD_MODE: "grad mode left changed",
    Kind.STRIDE: "different strides",
    Kind.AUTOGRAD_METADATA: "different is_leaf",
    Kind.SHAPE: "wrong shape",
    Kind.DTYPE: "wrong dtype",
    Kind.HANG: "hang",
}
_MESSAGE_LENGTH, _VALUE_LENGTH = 70, 24


def title(signature: Signature, difference: Difference) -> str:
    if python.constructs(signature):
        return _python_title(signature, difference)
    operators = sorted(identity.operators(signature.needs))[:4]
    needs = identity.pattern(signature) - {identity.UNREDUCED}
    if operators:  # they say it more exactly
        needs -= {"with:view", "with:several-views", "with:no-op", "with:in-place-view"}
    needs -= {need.rpartition(".")[0] for need in needs if need.startswith("set:")}  # its opt-in pass says more
    if "input:aliased" in needs:
        needs -= {"input:view"}
    circumstances = [_circumstance(need) for need in sorted(needs) if ":" in need]
    text = f"[{signature.target}] {_what(difference)}"
    if operators:
        text += f" for {_listed([f'`{name}`' for name in operators])}"
    if circumstances:
        text += f" with {_listed(circumstances[:4])}"
    place = difference.place
    return text + (" on a later call" if place.round > 1 and place.stage is Stage.CALL and not place.other else "")


def slug(signature: Signature, difference: Difference) -> str:
    target = signature.target.rpartition(":")[2].replace("aot_eager_decomp_partition", "decomp")
    words = sorted(identity.operators(signature.needs))[:2]
    words = words or [re.split("[:.]", need)[-1] for need in sorted(identity.pattern(signature))][:3]
    if python.constructs(signature):
        done, changed = python.subject(signature)
        words = re.findall("[a-z]+", " ".join(changed[:1] + done[:2]).lower())[:5]
    kind = {Kind.EXCEPTION: "error", Kind.MISSING_EXCEPTION: "no-error"}.get(difference.kind, difference.kind)
    return "-".join(word.strip("_") for word in [target, *words, kind])


def _python_title(signature: Signature, difference: Difference) -> str:
    done, changed = python.subject(signature)
    what = _what(difference)
    if difference.kind in (Kind.VALUE, Kind.MUTATION, Kind.STRUCTURE):
        place = "result" if root(difference.place.subject) == "out" else "state after the call"
        sides = [one_line(side) for side in (difference.target, difference.eager)]
        is_brief = sides[0] != sides[1] and all(len(side) <= _VALUE_LENGTH and "tensor" not in side for side in sides)
        what = (
            f"{'stale' if changed and 'caller:calls-again' in signature.needs else 'wrong'} {place}"
            + f" ({' instead of '.join(sides)})" * is_brief
        )
    text = f"[{signature.target}] {what}" + f" for {_listed([f'`{name}`' for name in done or ['']])}" * bool(done)
    if settings := [_circumstance(need) for need in signature.needs if need.startswith("set:")]:
        text += f" with {_listed(settings)}"
    told = [
        _CHANGES.get(verb, "uses `{}`").format(name or verb) for verb, _, name in (c.partition(" ") for c in changed)
    ]
    return text + (f" after the caller {_listed(told)}" if told else "")


def _what(difference: Difference) -> str:
    kind, failure = difference.kind, difference.failure
    if kind is Kind.GRAD and "none-against-zeros" in difference.facts:
        return "a gradient is zeros instead of None" if difference.eager == "None" else "a zero gradient is None"
    if kind is Kind.MODE:
        return f"`torch.{difference.place.aspect}` differs after the call"
    if kind is Kind.GRAD and difference.place.stage is Stage.SECOND_ORDER:
        return "wrong second-order gradient"
    if kind is Kind.REQUIRES_GRAD:
        return "requires_grad is lost" if difference.eager == "True" else "requires_grad is gained"
    if kind is Kind.ALIAS and difference.place.other.startswith("earlier"):
        return "the previous call's output is reused"
    if kind is Kind.ALIAS:
        return f"aliasing changes from '{difference.eager}' to '{difference.target}'"
    if kind in _WHAT or failure is None:
        return _WHAT[kind]
    if kind is Kind.CRASH:
        return f"crash ({failure.type})"
    failure = identity.unquoted(failure)
    message = re.split(r"(?<=[a-z])\. ", failure.message)[0]
    if len(message) > _MESSAGE_LENGTH:
        message = message[:_MESSAGE_LENGTH].rpartition(" ")[0] + "..."
    error = f'{failure.type} "{message}"' if message else f"{failure.type} in {failure.frame.rpartition(':')[2]}"
    return error if kind is Kind.EXCEPTION else f"eager's {error} is not raised"


def _circumstance(need: str) -> str:
    prefix, _, name = need.partition(":")
    return _CIRCUMSTANCES.get(need) or {
        "set": f"`{name.partition('_fusion_options.')[2] or name}` set",
        "dtype": f"{name} tensors",
        "caller": f"`{name}` around the call",
    }.get(prefix, name)


def _listed(words: list[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else words[0]
