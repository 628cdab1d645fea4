import pytest

from fuzz.cases import constructs, languages, unspecified

HEAD = "import collections\nimport random\n"


def found(source):
    return languages.gathered(constructs.by_line(HEAD + source))


def test_a_method_is_named_with_its_type(case):
    names = found(case("a = collections.deque([1]); b = [2]; return x + a.pop(), b.count(2), 1 in {1: 2}"))
    assert {"deque.pop", "list.count", "dict.__contains__"} <= names
    assert "list.pop" not in names


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("g.append(1)", {"caller changes list"}),
        ("g = [1, 2]", {"caller changes list"}),
        ("g = (1,)", {"caller retypes list"}),
        ("g[0] = 5", {"caller changes list", "caller changes int"}),
        ("unread = 5", set()),
    ],
)
def test_a_caller_is_known_by_what_it_changes(case, change, named):
    rest = f"g = [1]\ndef drive(run, inputs):\n    global g\n    run(*inputs)\n    {change}\n    return run(*inputs)\n"
    assert {name for name in found(case("return x * len(g)", rest=rest)) if "caller" in name} == named


@pytest.mark.parametrize(
    ("body", "is_python"),
    [
        ("return x + 1", False),
        ("a = [x.sin() for _ in range(2)]; a.append(x); return torch.cat(a)", False),
        ("a = [1]; a.append(2); return x + 1, a", True),
        ("a = [1]; a.reverse(); return x.sin(), a", True),
    ],
)
def test_lists_and_loops_round_operators_are_no_python_of_their_own(case, body, is_python):
    assert languages.is_python(found(case(body))) is is_python


TIDY = "def g():\n    try:\n        yield 1\n    finally:\n        pass\n"


@pytest.mark.parametrize(
    ("bad", "good", "reason"),
    [
        ("list({1, 2})", "sorted({1, 2})", "order of a set"),
        ("[k for k in {1, 2}]", "[k for k in {1}]", "order of a set"),
        ("{1, 2}.pop()", "{1, 2}.union({3, 4})", "order of a set"),
        ("str(object())", "str(x)", "address"),
        ("(x.shape[0], 1) is (3, x.dim())", "[] is []", "one object"),
        ("next(g())", "list(g())", "finalised"),
        ("iter([1])", "list(iter([1]))", "iterator"),
        ("[k for k in iter(int, 1)]", "[k for k in iter(int, 0)]", "does not end"),
        ("random.Random().random()", "random.Random(1).random()", "random numbers"),
        ("[TypeError('g() is missing an argument')]", "[TypeError('a'), ValueError('a b')]", "wording"),
        ("max(x.size(0) ** 0.5, 2)", "max(x.size(0), 2), max(1.0, 2)", "sym_max"),
        ("{1} & {True, 2}", "{1} & {1, 2}", "equal members"),
        ("[2.0] & {2: 0}.keys()", "[2] & {2: 0}.keys()", "equal members"),
        ("{1}.intersection({True})", "{1} | {True}, x.size(0) & 3", "equal members"),
        ("torch.compiler.allow_in_graph(g).__code__.co_name", "g.__code__.co_name", "not to look into"),
        ("(1,) is [False][0]", "None is [False][0]", "one object"),
        ("[type('K', (), {'__getattribute__': lambda self: 0})()] and 1", "[type('K', (), {})()] and 1", "its class"),
        ("iter([1]).__length_hint__()", "len([*iter([1])])", "an estimate"),
        ("random.Random([None][0]).random()", "random.Random([0][0]).random()", "random numbers"),
    ],
)
def test_what_python_leaves_open_is_told_from_what_it_specifies(case, bad, good, reason):
    def reasons(value):
        return unspecified.reasons(HEAD + case(f"return x + 1, {value}", rest=TIDY))

    assert reason in " ".join(reasons(bad))
    assert not reasons(good)


@pytest.mark.parametrize("read", ["error.args", "str(error)", "[repr(error)]"])
@pytest.mark.parametrize(("parameters", "is_quoted"), [("", True), ("x", False)])
def test_an_error_s_wording_is_left_open_however_it_is_read(case, read, parameters, is_quoted):
    body = f"t = x + 1\ntry:\n    f(x)\nexcept Exception as error:\n    return {read}"
    reasons = unspecified.reasons(HEAD + case(body, rest=f"def f({parameters}):\n    raise TypeError('why', 2)\n"))
    assert ("wording" in " ".join(reasons)) is is_quoted
