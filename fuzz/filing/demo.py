"""The first script of a draft: a few lines that print eager beside compiled. It is derived from `repro.py`."""

from __future__ import annotations

import ast
import re

from fuzz.cases import sides, syntax
from fuzz.replay.repro import parts
from fuzz.replay.repro.parts import Parts, code, indented, lines
from fuzz.replay.repro.steps import RANDOM
from fuzz.store.finding import Finding
from harness import case
from harness.targets import LADDER
from harness.verdict import Kind

HANG_GUARD = "faulthandler.dump_traceback_later(180, exit=True)"
_GUARDS = {Kind.CRASH: "faulthandler.enable()", Kind.HANG: HANG_GUARD}
_NUMERIC = (Kind.VALUE, Kind.GRAD, Kind.MUTATION)
_BRIEF = 80  # characters of a call
_READABLE = 32  # elements; of more, only some that differ are printed
_NO_MASKS = re.compile(r"sparse|nested(?!_compile)|torch\.quantize|_make_per_|mkldnn|float8|__torch_dispatch__")
_OUTLINE = re.compile(r"\(type\((.+?)\)\.__name__, (?:len|getattr)\(.*")


def script(finding: Finding, repro: str) -> str | None:
    """Nothing, if `repro` is not in the form that eagerdiff writes."""
    if (found := parts.read(repro)) is None:
        return None
    if on_default_backend(finding, repro) and isinstance(found.compilation, ast.Call):
        found.compilation.keywords = [word for word in found.compilation.keywords if word.arg != "backend"]
    _inline_drive(found)
    for node in (*found.definitions, *found.observe.body):
        if isinstance(node, ast.FunctionDef) and node.body[1:] and ast.unparse(node.body[-1]) == "return":
            node.body.pop()
    last = found.observe.body.pop()
    assert isinstance(last, ast.Return) and last.value
    steps, reading = found.observe.body, last.value
    if not RANDOM.search(re.sub(r"nn\.(Parameter|Module)\b|fallback_random", "", repro)):
        steps[:] = [node for node in steps if ast.unparse(node) != "torch.manual_seed(0)"]
    in_function = _needs_own_scope(found)
    if in_function:
        found.definitions.append(found.observe)
        steps.append(last)
        steps, reading = [], syntax.expression(f"observe({syntax.parameters(found.observe)[0]})")
    steps = [node for node in steps if not isinstance(node, ast.Global)]
    side = next(name for name in ("side", "side_", "_side") if not re.search(rf"\b{name}\b", repro) or name == "_side")
    before, body, after = _printing(finding, repro, steps, reading, side)
    if guard := _GUARDS.get(finding.kind):
        found.head.insert(0, "import faulthandler")
        before.append(guard)
    settings = [f"{module}.{flag} = {value}" for module, flags in found.flags.items() for flag, value in flags.items()]
    if finding.target in LADDER[:2] and not on_default_backend(finding, repro):  # Inductor has no part in it
        settings = [line for line in settings if "fallback_random" not in line]
    blocks = [
        found.head
        + ["import torch._functorch.config"] * ("torch._functorch.config" in found.flags)
        + settings
        + found.setup,
        *(lines([node]) for node in found.definitions),
        [*before, *_loop(found, body, side, in_function), *after],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def on_default_backend(finding: Finding, repro: str) -> bool:
    rung = "inductor" + ", dynamic" * bool(re.search(r"(?m)^    compiled = .*dynamic=True", repro))
    return finding.target == "inductor" or (finding.target in LADDER and finding.ladder.get(rung) == "differs")


def _loop(found: Parts, body: list[str], side: str, in_function: bool) -> list[str]:
    compiled = code(found.compilation)
    first = [f'torch.compiler.set_stance("force_eager" if {side} == "eager" else "default")'] * found.forces_eager
    first += [f'if {side} == "compiled":', "    earlier_program()"] * found.has_earlier
    if not found.stateful:
        return [f'for {side}, run in ("eager", program), ("compiled", {compiled}):', *indented(first + body)]
    chosen = f'program if {side} == "eager" else {compiled}'
    first += [f"wrap = lambda program: {chosen}"] * in_function
    body = [re.sub(r"^(\s*run = )wrap\(program\)$", lambda line: line[1] + chosen, line) for line in body]
    return [f'for {side} in "eager", "compiled":  # each starts from fresh state', *indented(first + body)]


def _printing(
    finding: Finding, repro: str, steps: list[ast.stmt], reading: ast.expr, side: str
) -> tuple[list[str], list[str], list[str]]:
    """The lines before the loop over the sides, in it, and after it."""
    if finding.kind in (Kind.EXCEPTION, Kind.MISSING_EXCEPTION, *_GUARDS):
        if not isinstance(reading, ast.Constant):
            steps = [*steps, ast.Expr(reading)]
        if finding.kind in _GUARDS:
            body = lines(steps)
            if finding.kind is Kind.CRASH and not any("wrap" in syntax.reads(node) for node in steps):
                body = ["for _ in range(100):  # damaged memory may take a while to show", *indented(body)]
            return [], [*body, f'print({side}, "finishes", flush=True)'], []
        ending = f'print({side}, "raises nothing")'
        if _ends_in_call(steps) and not re.search(r"(?m)^\s*class ", repro):  # a class's own `repr` may raise
            *steps, call = steps
            assert isinstance(call, ast.Assign)
            steps, shown = _with_arguments(steps, call.value)
            ending = f'print({side}, "returns", {code(shown)})'
        calls = next((n for n, node in enumerate(steps) if _calls(node)), len(steps))
        tried = [*lines(steps[calls:]), ending]
        caught = ["except Exception as error:", f'    print({side}, "raises", repr(error))']
        return [], [*lines(steps[:calls]), "try:", *indented(tried), *caught], []
    reads_out = re.fullmatch(r"out(\.\w+|\[\d+\])*", ast.unparse(reading))
    if reads_out and steps and isinstance(last := steps[-1], ast.Assign) and case.bound_name(last) == "out":
        steps, value = _with_arguments(steps[:-1], last.value)
        reading = syntax.substitute(reading, {"out": value})
    numbers = sides.pairs(finding.eager, finding.compiled) if finding.kind in _NUMERIC else []
    is_slight = bool(numbers) and not sides.far_apart(numbers)
    options = ["precision=17"] * is_slight
    if finding.kind in _NUMERIC and (size := sides.size(finding.eager)) > _READABLE:
        if not _NO_MASKS.search(repro):
            tolerance = "rtol=0, atol=0" if is_slight else "atol=1e-4"
            after = [f"wrong = ~torch.isclose(*results, {tolerance}, equal_nan=True)"]
            after += [
                f'print("{name}", results[{n}][wrong][:4].tolist())' for n, name in enumerate(("eager", "compiled"))
            ]
            return ["results = []"], [*lines(steps), f"results.append({code(reading)}.clone())"], after
        options += [f"threshold={size}"] * (size > 1000)
    before = [f"torch.set_printoptions({', '.join(options)})"] * bool(options)
    return before, [*lines(steps), f"print({side}, {_shown(finding, reading)})"], []


def _calls(node: ast.stmt) -> bool:
    return bool({"run", "observe"}.intersection(syntax.reads(node)))


def _ends_in_call(steps: list[ast.stmt]) -> bool:
    return bool(steps) and ast.unparse(steps[-1]).startswith("out = run(")


def _with_arguments(steps: list[ast.stmt], call: ast.expr) -> tuple[list[ast.stmt], ast.expr]:
    """Moves the last inputs into the call, where they are brief and nothing else names them."""
    if not (isinstance(call, ast.Call) and ast.unparse(call.func) == "run"):
        return steps, call
    for position, argument in reversed(list(enumerate(call.args))):
        made = steps[-1] if steps else None
        if not (isinstance(made, ast.Assign) and case.bound_name(made) == (name := ast.unparse(argument))):
            break
        others = [*call.args[:position], *call.args[position + 1 :], *steps[:-1]]
        is_named = any(name in {*_free(node), *_bound(node)} for node in others)
        if is_named or len(code(call) + code(made.value)) > _BRIEF:
            break
        steps, call.args[position] = steps[:-1], made.value
    return steps, call


def _shown(finding: Finding, reading: ast.expr) -> str:
    text, recorded = code(reading), (finding.eager, finding.compiled)
    match reading:
        case ast.Dict(keys=[ast.Constant(value=str(label))], values=[value]):
            return f'"{label}:", {code(value)}'
        case ast.Tuple() if (outline := _OUTLINE.fullmatch(text)) and all(map(sides.is_plain, recorded)):
            return f"repr({outline[1]})"
        case ast.Tuple(elts=items):
            return ", ".join(map(code, items))
    return f"repr({text})" if any(re.match("b?['\"]", side) for side in recorded) else text


def _needs_own_scope(found: Parts) -> bool:
    """Whether the steps would mean something else at the top level of a module."""
    steps = found.observe.body
    kept = {name for node in steps if isinstance(node, ast.Global) for name in node.names}
    own = {name for node in steps for name in _bound(node)} - kept
    theirs = {name for node in found.definitions for name in (*_bound(node), *_free(node))}
    theirs |= {name for node in steps if set(_bound(node)) & kept for name in _free(node)}
    unfit = (
        node for step in steps if not set(_bound(step)) & kept for node in ast.walk(step)
        if isinstance(node, ast.Nonlocal)
    )  # fmt: skip
    return bool(own & theirs or any(unfit) or any(map(_returns, steps)))


def _bound(node: ast.AST) -> list[str]:
    """The names that a statement binds in its own scope."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.Name):
        return [node.id] * isinstance(node.ctx, ast.Store)
    children = () if isinstance(node, ast.Lambda | ast.comprehension) else ast.iter_child_nodes(node)
    return [name for child in children for name in _bound(child)]


def _free(node: ast.AST) -> set[str]:
    local = {*syntax.binds(node), *(inner.arg for inner in ast.walk(node) if isinstance(inner, ast.arg))}
    local |= {inner.name for inner in ast.walk(node) if isinstance(inner, ast.FunctionDef | ast.ClassDef)}
    return set(syntax.reads(node)) - local | syntax.declared_global(node)


def _returns(node: ast.AST) -> bool:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        return False
    return isinstance(node, ast.Return) or any(map(_returns, ast.iter_child_nodes(node)))


def _inline_drive(found: Parts) -> None:
    """Puts the body of `drive` in place of its one call, if it returns only at its end."""
    home = found.observe.body if found.stateful else found.definitions
    drive = case.function(ast.Module(home, []), "drive")
    if drive is None or syntax.parameters(drive) != ["run", "inputs"] or len(drive.body) < 2:
        return
    names, body = syntax.binds(drive.body[0]), [syntax.statement(ast.unparse(node)) for node in drive.body[1:]]
    packed = f"({', '.join(names)}{',' * (len(names) == 1)})"
    if ast.dump(drive.body[0]) != ast.dump(syntax.statement(f"{packed} = inputs")):
        return
    tail = body
    while isinstance(tail[-1], ast.With):
        tail = tail[-1].body
    if not isinstance(last := tail[-1], ast.Return) or last.value is None:
        return
    tail[-1] = syntax.statement(f"out = {ast.unparse(last.value)}")
    whole = ast.Module(body, [])
    taken = {name for node in found.observe.body for name in _bound(node)} - {"out"}
    if (
        _returns(whole)
        or taken & set(_bound(whole))
        or syntax.declared_global(whole)
        or "inputs" in syntax.reads(whole)
    ):
        return
    for block in syntax.blocks(found.observe):
        for position, node in enumerate(block):
            if ast.unparse(node) == f"out = drive(run, {packed})":
                block[position : position + 1] = body
                home.remove(drive)
                return
