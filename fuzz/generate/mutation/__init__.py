"""Makes a neighbour of any case file, generated or written by hand. The neighbour has run in eager."""

from __future__ import annotations

import ast

from fuzz.generate import eager
from fuzz.generate.choices import Choices
from fuzz.generate.eager import Rejected
from fuzz.generate.mutation import edits, pairing
from fuzz.generate.mutation.parent import Parent
from fuzz.generate.profile import Profile
from fuzz.generate.programs import Generated

_EDITS = (edits.insert, edits.replace, edits.splice, edits.recall)
_WEIGHTS = (3, 5, 4, 1.5)  # of attempts; replacing and splicing often find nothing that fits
_ATTEMPTS = 12
_MAX_STATEMENTS = 24  # keeps mutants of mutants from growing without end


def mutate(source: str, choices: Choices, profile: Profile, donor: str | None = None) -> Generated | None:
    """One mutation of the case, or None if none was found. `donor` is another case to take statements from.

    The features are those of the change alone. The script dialect narrows what is added, not what the case has.
    """
    with eager.isolated(profile.device):
        for _ in range(_ATTEMPTS):
            edit = pairing.pair if "pair" in profile.wants("edit") else choices.weighted(_EDITS, _WEIGHTS)
            try:
                parent = Parent(source)
                if ast.get_docstring(parent.tree) is not None:
                    del parent.tree.body[0]  # it describes the parent
                before, length = ast.dump(parent.tree), len(parent.statements)
                features = edit(parent, choices, profile, donor)
                if ast.dump(parent.tree) == before or len(parent.statements) > max(length, _MAX_STATEMENTS):
                    continue
                mutant = _render(parent.tree)
                eager.rehearse(mutant, only_finite="nan" not in source and "inf" not in source)
            except Rejected:
                continue
            return Generated(mutant, frozenset({*features, f"mutation:{edit.__name__}"}), meant_to_fail=False)
    return None


def _render(tree: ast.Module) -> str:
    blocks = [ast.unparse(ast.fix_missing_locations(node)) for node in tree.body]
    needed = "import torch.utils.checkpoint"
    if needed not in blocks and any("torch.utils.checkpoint.checkpoint(" in block for block in blocks):
        blocks.insert(blocks.index("import torch") + 1 if "import torch" in blocks else 0, needed)
    text = blocks[0]
    for block in blocks[1:]:
        text += ("\n" if block.startswith(("import ", "from ")) else "\n\n\n") + block
    return text + "\n"
