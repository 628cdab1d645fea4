"""A case being edited. It keeps `program`, `make_inputs` and `drive` in step when arguments come and go."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from fuzz.cases import syntax
from harness import case

_KEPT = {"program", "make_inputs", "drive", "SETTINGS"}
_INPUT_NAMES = ("x", "y", "z", "w", "u", "v", "p", "q", "r", "s")
_LOCAL_NAMES = tuple("abcdefghijkmn")

Site = tuple[ast.FunctionDef, list[ast.stmt], int]  # a function, one of its blocks, and a position in that


class Editor:
    def __init__(self, source: str) -> None:
        self.tree = case.parse(source)

    @property
    def program(self) -> ast.FunctionDef | None:
        return case.program_function(self.tree)

    @property
    def maker(self) -> ast.FunctionDef | None:
        return case.function(self.tree, "make_inputs")

    @property
    def drive(self) -> ast.FunctionDef | None:
        return case.function(self.tree, "drive")

    def sites(self) -> list[Site]:
        """Every statement but the returns: the program's first, and in each block the last first."""
        functions = syntax.editable_functions(self.tree)
        functions.sort(key=lambda f: (f is not self.program, f is self.maker))
        found, seen = [], set()
        for function in functions:
            for block in syntax.blocks(function):
                if id(block) not in seen:
                    seen.add(id(block))
                    positions = (k for k in range(len(block)) if not isinstance(block[k], ast.Return | ast.Pass))
                    found += [(function, block, k) for k in reversed(list(positions))]
        return [site for site in found if site[1][site[2]] is not self._unpacking()]

    @property
    def inputs(self) -> list[ast.expr] | None:
        """The items that `make_inputs` returns, if it spells them out."""
        returned = syntax.final_return(self.maker) if self.maker else None
        value = returned.value if returned else None
        if isinstance(value, ast.Tuple | ast.List) and not any(isinstance(e, ast.Starred) for e in value.elts):
            return value.elts
        return None

    @property
    def calls(self) -> list[ast.Call]:
        """Where `drive` calls the program."""
        run = syntax.parameters(self.drive)[:1] if self.drive else []
        nodes = ast.walk(self.drive) if self.drive else ()
        return [n for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name) and [n.func.id] == run]

    @property
    def unpacks_inputs(self) -> bool:
        """Whether `drive` names its inputs in its first statement, and needs their tuple for nothing else."""
        unpacking = self._unpacking()
        if self.drive is None or unpacking is None:
            return False
        others = (node for node in self.drive.body if node is not unpacking)
        return all(ast.unparse(unpacking.value) not in syntax.reads(node) for node in others)

    @property
    def is_regular(self) -> bool:
        """Whether every call passes each argument by position, so that arguments can be added and dropped."""
        program = case.function(self.tree, "program")
        if program is None or self.inputs is None or program.args.defaults or program.args.vararg:
            return False
        count = len(program.args.args)
        if self.drive is None:
            return count == len(self.inputs)
        run, packed = [*syntax.parameters(self.drive), "", ""][:2]
        names = [n.id for n in ast.walk(self.drive) if isinstance(n, ast.Name)]
        spelled = all(len(c.args) == count and ast.Starred not in map(type, c.args) for c in self.calls)
        unpacked = self._unpacking() is not None
        return spelled and names.count(run) == len(self.calls) and names.count(packed) == unpacked

    def add_input(self, name: str, text: str) -> None:
        """Makes the program's variable `name` an argument, with the value `text`."""
        assert self.program
        self.program.args.args.append(ast.arg(name))
        outer = self._make(text)
        for call in self.calls:
            call.args.append(syntax.expression(outer))

    def hoist(self, node: ast.Assign) -> None:
        """Moves an assignment at the top of `drive` into `make_inputs`."""
        assert self.drive and self.inputs is not None
        unpacking = self._unpacking()
        given = dict(zip(syntax.binds(unpacking) if unpacking else (), self.inputs, strict=False))
        self.drive.body.remove(node)
        outer = self._make(ast.unparse(syntax.substitute(node, given).value))
        syntax.rename(self.drive, {case.bound_name(node): outer})

    def _make(self, text: str) -> str:
        """Has `make_inputs` return one more value and `drive` unpack it. Returns its name in both."""
        assert self.maker and self.inputs is not None
        outer, unpacking = syntax.fresh_name(self.tree), self._unpacking()
        self.maker.body.insert(-1, syntax.statement(f"{outer} = {text}"))
        self.inputs.append(syntax.expression(outer))
        if unpacking:
            unpacking.targets[0].elts.append(ast.Name(outer, ast.Store()))  # type: ignore[attr-defined]
        elif self.drive:
            self.drive.body.insert(0, syntax.statement(f"({outer},) = {self.drive.args.args[1].arg}"))
        return outer

    def drop_drive(self) -> None:
        """Leaves the calling to the default caller, with the arguments of `drive`'s first call."""
        assert self.drive
        if self.is_regular and self.calls and self.inputs is not None and (unpacking := self._unpacking()):
            made = dict(zip(syntax.binds(unpacking), self.inputs, strict=False))
            if all(isinstance(a, ast.Name) and a.id in made for a in self.calls[0].args):
                self.inputs[:] = [made[ast.unparse(a)] for a in self.calls[0].args]
        self.tree.body.remove(self.drive)

    def text(self) -> str:
        """The case without whatever the edits have left unused."""
        rendered = syntax.render(self.tree)
        try:
            self.tree = ast.parse(rendered)  # edits leave contexts and sharing untidy
        except SyntaxError:  # an edit may be nonsense, and a check then says so
            return rendered
        if self.is_regular:
            self._drop_unused_inputs()
        if self.maker:
            drop_dead_assignments(self.maker)
        while unused := list(self._unused_definitions()):
            self.tree.body = [node for node in self.tree.body if node not in unused]
        return syntax.render(self.tree)

    def rename(self) -> None:
        """Inputs become x, y, z in all three functions, and the program's variables a, b, c."""
        taken = {case.bound_name(node) for node in self.tree.body}
        unpacking = self._unpacking()
        outer = [name for name in _INPUT_NAMES if name not in taken]
        firsts = [
            (self.program, [p for p in syntax.parameters(self.program) if p != "self"] if self.program else []),
            (self.maker, [e.id for e in self.inputs or () if isinstance(e, ast.Name)]),
            (self.drive, syntax.binds(unpacking) if unpacking else []),
        ]
        named = [function for function, _ in firsts]
        firsts += [(f, []) for f in ast.walk(self.tree) if isinstance(f, ast.FunctionDef) and f not in named]
        for function, first in firsts:
            if function is None:
                continue
            names = dict(zip(dict.fromkeys(first), outer, strict=False))
            rest = [n for s in function.body for n in syntax.binds(s) if n not in names and n != "_"]
            if function is self.drive:
                rest = [name for name in rest if not name.startswith("out")]
            names |= zip(dict.fromkeys(rest), (n for n in _LOCAL_NAMES if n not in taken), strict=False)
            others = {getattr(n, "id", None) or getattr(n, "arg", None) for n in ast.walk(function)} - set(names)
            if not others & set(names.values()):
                syntax.rename(function, names)

    def _unpacking(self) -> ast.Assign | None:
        if self.drive is None:
            return None
        first = next((node for node in self.drive.body if not isinstance(node, ast.Global)), None)
        match self.drive.args.args, first:
            case [_, packed], ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Name(id=source)) as first if (
                source == packed.arg and len(names) == len(self.inputs or ())
            ):
                return first if all(isinstance(name, ast.Name) for name in names) else None
        return None

    def _drop_unused_inputs(self) -> None:
        assert self.program and self.inputs is not None
        used = {name for node in self.program.body for name in syntax.reads(node)}
        kept = [argument.arg in used for argument in self.program.args.args]
        passed: list[list[Any]] = [call.args for call in self.calls] if self.drive else [self.inputs]
        passed.append(self.program.args.args)
        for items in passed:
            items[:] = [item for item, keep in zip(items, kept, strict=True) if keep]
        if self.drive and (unpacking := self._unpacking()):
            names = unpacking.targets[0].elts  # type: ignore[attr-defined]
            kept = [name.id in syntax.reads(self.drive) for name in names]
            for parallel in (names, self.inputs):
                parallel[:] = [item for item, keep in zip(parallel, kept, strict=True) if keep]
            if not names:
                self.drive.body.remove(unpacking)

    def _unused_definitions(self) -> Iterator[ast.stmt]:
        text = ast.unparse(self.tree)
        declared = syntax.declared_global(self.tree)
        for node in self.tree.body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = {alias.asname or alias.name for alias in node.names}
                # Such an import may be there for what it registers, as `_decomposed` is for `quantized_decomposed`.
                if any(f"{name.rpartition('.')[2]}." in text for name in names if "." in name):
                    continue
            elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                names = set()
            elif (name := case.bound_name(node)) and not self._acts_on_a_global(node):
                names = {name}
            else:
                continue
            parts = [node, *(self._registrations(node) if "torch.ops." not in text else ())]
            used = {name for other in self.tree.body if other not in parts for name in syntax.reads(other)}
            if not names & (used | declared | _KEPT | {"torch", "*"}):
                yield from parts

    def _registrations(self, node: ast.stmt) -> list[ast.stmt]:
        """Such as a custom operator's fake form. They are no use of it."""
        prefix = f"{case.bound_name(node)}.register_"
        others = self.tree.body if syntax.is_custom_operator(node) else ()
        return [other for other in others if ast.unparse(other).removeprefix("@").startswith(prefix)]

    def _acts_on_a_global(self, node: ast.stmt) -> bool:
        """Such as `handle = layer.register_forward_hook(hook)`, which matters although nothing reads `handle`."""
        match node:
            case ast.Assign(value=ast.Call(func=ast.Attribute(value=ast.Name(id=owner)))):
                return isinstance(case.definition(self.tree, owner), ast.Assign)
        return False


def drop_dead_assignments(function: ast.FunctionDef) -> None:
    while True:
        used = set(syntax.reads(function))
        dead = [
            (block, node)
            for block in syntax.blocks(function)
            for node in block
            if isinstance(node, ast.Assign) and syntax.binds(node) and not used.intersection(syntax.binds(node))
            if syntax.written(node) is None
        ]
        if not dead:
            return
        for block, node in dead:
            block.remove(node)


def remove_users(function: ast.FunctionDef, lost: set[str]) -> None:
    """Removes what reads a name that nothing defines any more, and what reads those."""
    lost = lost - set(syntax.local_names(function))
    while lost:
        gone: set[str] = set()
        for block in list(syntax.blocks(function)):
            for node in list(block):
                header = [getattr(node, part) for part in ("test", "iter") if hasattr(node, part)]
                own = header if hasattr(node, "body") else [node]
                if not any(lost.intersection(syntax.reads(part)) for part in own):
                    continue
                if not (isinstance(node, ast.Return) and node.value and _drop_items(node.value, lost)):
                    block.remove(node)
                    gone.update(syntax.binds(node))
        lost = gone - set(syntax.local_names(function))


def _drop_items(value: ast.expr, lost: set[str]) -> bool:
    """Takes the items that read a lost name out of a returned container. Returns whether any are left."""
    if not isinstance(value, ast.Tuple | ast.List):
        return False
    value.elts = [e for e in value.elts if not lost.intersection(syntax.reads(e)) or _drop_items(e, lost)]
    return bool(value.elts)
