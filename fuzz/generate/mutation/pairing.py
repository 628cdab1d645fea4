"""Puts two programs side by side in one. Code that keeps count of inputs, outputs or buffers errs at the second."""

from __future__ import annotations

import ast
import itertools

from fuzz.cases import syntax
from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected
from fuzz.generate.mutation.parent import Parent
from fuzz.generate.profile import Profile
from harness import case

_OWN = ("program", "make_inputs", "drive", "SETTINGS")


def pair(parent: Parent, choices: Choices, profile: Profile, donor: str | None) -> set[str]:
    """They share nothing, so each stays as well defined as it was. Both lose their callers."""
    other = Parent(donor or "")
    if any(case.bound_name(node) not in ("", *_OWN) for node in other.tree.body):
        raise Rejected("the donor has definitions")
    for each in (parent, other):
        if each.drive:
            each.tree.body.remove(each.drive)
        if not (each.is_regular and each.returned) or "return" in ast.unparse(ast.Module(each.statements, [])):
            raise Rejected("not a plain function")
    assert parent.maker and other.maker and parent.inputs is not None and other.inputs is not None
    suffix = next(f"_{n}" for n in itertools.count(2) if f"_{n}" not in ast.unparse(parent.tree))
    for function in (other.function, other.maker):
        syntax.rename(function, {name: name + suffix for name in syntax.local_names(function)})
    parent.function.args.args += other.function.args.args
    returned = ast.Return(ast.Tuple([*parent.returned, *other.returned]))
    parent.function.body = [*parent.statements, *other.statements, returned]
    parent.inputs.extend(other.inputs)
    parent.maker.body[-1:-1] = other.maker.body[:-1]
    parent.allow_breaks()
    return set()
