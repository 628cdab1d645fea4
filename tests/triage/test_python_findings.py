"""From a divergence in Python to a finding, on a backend that stands for a fault of Dynamo's."""

import pytest

from fuzz.cases import constructs, languages
from fuzz.cases.editor import Editor
from fuzz.reduction import forms, outline
from fuzz.reduction.proposal import Subject
from fuzz.reduction.python import expressions, homes, statements
from fuzz.replay.repro import Script
from fuzz.store.finding import Signature
from fuzz.triage import python
from fuzz.triage.known import Divergence, Known, match, recognise
from fuzz.triage.narrowing import gravest
from harness import case as cases
from harness.verdict import Difference, Kind, Place, Severity, Stage

TWO_BUGS = """import collections
import torch
class Model(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.a2 = collections.deque([1, 2], maxlen=3)
    def forward(self, x, a1):
        t = x + 1
        v3 = [k * 2 for k in (1, 2)]
        v4 = sorted({3, 1})
        v5 = self.a2 * 2
        a1.move_to_end("a")
        return t, v3, v4, v5
program = Model()
def make_inputs():
    x = torch.arange(3.0)
    a1 = collections.OrderedDict(a=1, b=2)
    return x, a1
"""


def signature(symptom, *constructs, others=()):
    return Signature("dynamo", symptom, (*others, *python.needs(constructs)))


def test_two_bugs_of_one_program_become_two_short_findings(lane, checker):
    if not lane.torch.startswith("2.13"):
        pytest.skip("these are bugs of torch 2.13")
    known, titles = [], []
    for _ in range(2):
        _, left = recognise(checker, known, TWO_BUGS, checker.check(TWO_BUGS, "dynamo"))
        new = lane.investigation(known, False, 120, reduce=True, explain=False).conclude(left).new
        assert cases.count_statements(new.case) <= 2
        known.append(Known(new.finding.id, new.finding.signature))
        titles.append(new.finding.title)
    assert "`deque.__mul__`" in titles[0]
    assert "state after the call" in titles[1] and "`OrderedDict.move_to_end`" in titles[1]
    hits, left = recognise(checker, known, TWO_BUGS, checker.check(TWO_BUGS, "dynamo"))
    assert ([hit.suspect for hit in hits], left) == ([each.id for each in known], None)


STALE = """import torch
class Base:
    def step(self, k):
        return k + self.size
class Child(Base):
    size = 2
unused = [1, 2]
def program(x, scale):
    return Child().step(x) * scale
def make_inputs():
    return torch.ones(2), 3
def drive(run, inputs):
    x, scale = inputs
    out1 = run(x, scale)
    unused.append(3)
    out2 = run(x, scale)
    Child.step = lambda self, k: k
    out3 = run(x, scale)
    return out1, out2, out3
"""


def test_a_stale_guard_keeps_its_caller_and_self(lane, checker):
    if not (result := checker.check(STALE, "dynamo")).unaccepted:
        pytest.skip("this torch guards the method")
    new = (
        lane.investigation([], False, 120, reduce=True, explain=False)
        .examine(Divergence(STALE, "dynamo", gravest(result)))
        .new
    )
    assert (new.case.count("run(x"), "unused" in new.case, "def step(self" in new.case) == (2, False, True)
    assert "stale result" in new.finding.title and "changes the `class`" in new.finding.title


@pytest.mark.parametrize(
    ("ours", "theirs", "same"),
    [
        (("value", "deque.pop", "type deque"), ("structure", "deque.pop", "type deque", "len"), True),
        (("value", "deque.pop", "type deque"), ("value", "list.pop"), False),
        (("value", "list.pop"), ("value", "list.pop", "torch.graph_break"), False),
        (("value", "len"), ("value", "len", "caller changes list"), False),
        (("value", "len", "caller changes list"), ("value", "list", "caller changes list"), False),
        (("value", "len", "caller changes list"), ("value", "len", "caller retypes list"), False),
        (("value", "is", "caller changes object"), ("value", "is", "caller retypes bool"), True),
        (("value", "is", "caller changes object"), ("value", "is"), False),
        (("value", "is", "caller changes object"), ("value", "is", "dict.get", "caller changes dict"), False),
        (("value", "getattr", "except", "caller changes object"), ("value", "except", "caller changes object"), True),
        (("value", "getattr", "except", "caller changes object"), ("value", "except", "caller changes dict"), False),
        (("exception: KeyError: 'a'", "dict.get", "next"), ("exception: KeyError: 'a'", "dict.get"), True),
        (("exception: KeyError: 'a'", "dict.get", "next"), ("exception: KeyError: 'b'", "dict.get"), False),
        (("exception: A", "torch.graph_break", "next"), ("exception: A", "torch.graph_break", "zip"), False),
        (
            ("exception: TypeError: 'A' has no len @ torch/_dynamo/guards.py:f", "list"),
            ("exception: TypeError: 'B' has no len @ torch/_dynamo/guards.py:f", "sum"),
            True,
        ),
    ],
)
def test_constructs_tell_causes_apart(ours, theirs, same):
    assert bool(match([Known("a", signature(*ours))], signature(*theirs))) is same


def test_a_bug_of_plain_containers_is_no_suspect_in_a_case_that_does_more():
    known, plain = signature("value", "torch.graph_break", "type dict"), frozenset({"torch.graph_break", "type dict"})
    assert python.is_suspect(known, "value", plain | {"list"}, is_sliced=True)
    assert not python.is_suspect(known, "value", plain | {"OrderedDict.pop"}, is_sliced=True)


def test_an_error_of_the_first_call_is_not_that_of_a_stale_graph():
    error, again = ("exception: KeyError: 'a'", "dict.get"), ("caller:calls-again",)
    known = [Known("a", signature(*error, "caller changes dict", others=again))]
    assert match(known, signature(*error, others=again)) and not match(known, signature(*error))


def test_a_finding_stored_without_constructs_is_still_recognised_and_buries_no_other():
    old = [Known("old", Signature("dynamo", "value", ("pop",)))]
    assert match(old, signature("value", "list.pop", others=("pop",)))
    assert not match(old, signature("value", "list.pop", "list.sort", others=("pop", "sort")))


def test_a_script_keeps_globals_global_and_gives_each_side_its_own(case):
    rest = "import random\nclass Count:\n    n = 0\nscale = 2\n"
    source = case("Count.n += 1; return x * scale, Count.n, random.random(), program.__closure__", rest=rest)
    difference = Difference(Kind.VALUE, Place(1, Stage.CALL, "out[1:]", "value"), "1", "2", Severity.WRONG_RESULT)
    exec(Script(source, "dynamo", difference, "title").text().partition("\ntry:")[0], scope := {})
    first, second = (scope["observe"](lambda program: program) for _ in range(2))
    assert first == second and (first[0], first[2]) == (1, None)


def test_what_the_caller_assigns_before_its_first_call_is_no_change(checker, case):
    drive = "def drive(run, inputs):\n    global a\n    a = [2]\n    return run(*inputs)\n"
    (hoisted,) = homes.start_in_first_state(Subject(case("return x * a[0]", rest=drive), checker.call))
    assert "\na = [2]\n" in hoisted and hoisted.count("a = [2]") == 1


def test_an_added_attribute_is_one_change_whatever_its_value_holder_and_reader(case):
    def named(holder, read, value):
        drive = f"a = {holder}\ndef drive(run, inputs):\n    run(*inputs)\n    a.c = {value}\n    return run(*inputs)\n"
        text = case(f"return x + len({read})", rest=f"import types\nclass Box: pass\n{drive}")
        return signature("value", *languages.gathered(constructs.by_line(text)))

    first = named("types.SimpleNamespace()", "a.__dict__", "None")
    assert python.changes(python.constructs(first)) == {"caller changes object"}
    assert match([Known("a", first)], named("Box()", "vars(a)", "inputs[0]"))


def test_unread_arguments_go_although_the_caller_declares_a_global(case):
    drive = "a = 1\ndef drive(run, inputs):\n    global a\n    x, y = inputs\n    a = 2\n    return run(x, y)\n"
    text = Editor(case("return x * a", "x = torch.ones(2); y = 3", "x, y", drive)).text()
    assert "def program(x):" in text and "run(x)" in text and "y = 3" not in text


def test_a_constructor_that_does_nothing_goes_with_its_arguments(checker, case):
    source = case("return x + 1, Box(1, b=2)", rest="class Box:\n    def __init__(self, a, b):\n        pass\n")
    (text,) = statements.drop_idle_constructors(Subject(source, checker.call))
    assert "Box()" in text and "__init__" not in text


def test_a_caller_that_changes_the_program_goes_on_changing_its_module(checker):
    source = """import torch
class Net(torch.nn.Module):
    scale = 2
    def forward(self, x):
        return x * self.scale
program = Net()
def make_inputs():
    return (torch.ones(1),)
def drive(run, inputs):
    program.scale = 3
    return run(*inputs)
"""
    (text,) = forms.module_to_function(Subject(source, checker.call))
    exec(text, scope := {})
    assert "def program(x)" in text and scope["drive"](scope["program"], scope["make_inputs"]()).item() == 3


@pytest.mark.parametrize("change", ["f.__code__ = g.__code__", "setattr(f, '__code__', g.__code__)"])
def test_a_script_gives_each_side_its_own_function_for_the_caller_to_change(case, change):
    drive = f"def drive(run, inputs):\n    first = run(*inputs)\n    {change}\n    return first, run(*inputs)\n"
    source = case("return x + 1, f()", rest=f"def f():\n    return 1\ndef g():\n    return 2\n{drive}")
    place = Place(1, Stage.CALLER, "out[0][1]", "value")
    difference = Difference(Kind.VALUE, place, "1", "2", Severity.WRONG_RESULT)
    exec(Script(source, "dynamo", difference, "title").text().partition("\ntry:")[0], scope := {})
    assert [scope["observe"](lambda program: program) for _ in range(2)] == [1, 1]


def test_a_constructor_loses_only_arguments_that_it_does_not_read(checker, case):
    def dropped(value):
        rest = f"class Box:\n    def __init__(self, a, b=1):\n        self.a = {value}\n"
        return list(statements.drop_idle_constructors(Subject(case("return x + Box(1, 2).a", rest=rest), checker.call)))

    (text,) = dropped("0")
    assert "Box().a" in text and "__init__(self)" in text and "self.a = 0" in text
    assert not dropped("b")


def test_defaults_that_the_caller_changes_become_globals(checker, case):
    drive = "def drive(run, inputs):\n    program.__defaults__[1].append(5)\n    return run(*inputs)\n"
    source = case("return x * a + len(b)", "x = torch.ones(1)", "x", drive).replace(
        "program(x)", "program(x, a=2, b=[])"
    )
    (text,) = homes.free_defaults(Subject(source, checker.call))
    exec(text, scope := {})
    assert "__defaults__" not in text and scope["drive"](scope["program"], scope["make_inputs"]()).item() == 3


def test_a_holder_goes_also_where_the_caller_makes_it_again(checker, case):
    drive = "def drive(run, inputs):\n    x, c = inputs\n    c = enclose([1])\n    return run(x, c)\n"
    source = case("return x + c()[0]", "x = torch.ones(1); c = enclose([1])", "x, c", f"enclose = None\n{drive}")
    texts = homes.take_out_of_holders(Subject(Editor(source).text(), checker.call))
    assert any(text.count("c = [1]") == 2 and "x + c[0]" in text for text in texts)


def test_settings_that_another_pass_has_emptied_go(checker, case):
    (text,) = outline.drop_settings(Subject(case("return x + 1", rest="SETTINGS = {}\n"), checker.call))
    assert "SETTINGS" not in text


def test_each_kind_of_subclass_is_tried_as_its_plain_container(checker, case):
    made = "collections.defaultdict(int, a=1), Stack([2]), Stack()"
    source = case(f"return x + 1, {made}", rest="import collections\nclass Stack(list): pass\n")
    first, second = expressions.use_plain_containers(Subject(source, checker.call))
    assert "dict(a=1), Stack([2]), Stack()" in first and "a=1), list([2]), list()" in second


def test_an_input_that_the_caller_replaces_unread_is_no_change(checker, case):
    def parted(first):
        drive = f"global g\n    x, a = inputs\n    run(x, {first})\n    a = [2]\n    return run(x, a)\n"
        drive = f"def drive(run, inputs):\n    {drive}"
        source = case("return x + len(a)", "x = torch.ones(1); a = 2", "x, a", drive)
        return list(homes.part_from_unread_inputs(Subject(source, checker.call)))

    (text,) = parted("[1]")
    assert not python.changes(languages.gathered(constructs.by_line(text)))
    assert not parted("[a]")


def test_equal_lists_are_shortened_together(checker, case):
    (text,) = expressions.shorten_twins(Subject(case("return x + 1, [3, 4], [3, 4], [5, 6]"), checker.call))
    assert "[3], [3], [5, 6]" in text


@pytest.mark.parametrize("use", ["pow(2, a)", "a.conjugate()", "f'{a:3}'", "next(itertools.repeat(a))"])
def test_each_use_of_a_stale_number_comes_down_to_a_sum(checker, case, use):
    def tried(text):
        drive = "def drive(run, inputs):\n    global a\n    run(*inputs)\n    a = 5\n    return run(*inputs)\n"
        source = case(f"t = x + 1; return {text}", rest=f"import itertools\na = 3\n{drive}")
        return list(expressions.use_plain_sums(Subject(source, checker.call)))

    assert "    return a + 1\n" in tried(use)[0]
    assert not tried("a + 1")


@pytest.mark.parametrize(
    ("call", "plain"),
    [
        ("a.__getitem__(0)", "a[0]"),
        ("a.__contains__(1 + 2)", "1 + 2 in a"),
        ("a.__rmul__(2)", "2 * a"),
        ("a.__reversed__()", "reversed(a)"),
        ("list.index(a, 1, 0)", "a.index(1, 0)"),
        ("a.__len__(1)", None),
        ("list.index(*a)", None),
    ],
)
def test_a_method_is_tried_as_people_spell_it(checker, case, call, plain):
    texts = expressions.use_plain_calls(Subject(case(f"a = [1]; return {call}"), checker.call))
    assert [text.partition("return ")[2].partition("\n")[0] for text in texts] == [plain] * bool(plain)


def test_any_iterator_is_tried_as_that_of_a_list(checker, case):
    def tried(text):
        source = case(f"t = x + 1; return tuple({text})")
        return list(expressions.use_plain_iterators(Subject(source, checker.call)))

    assert "tuple(iter([1]))" in tried("map(abs, [5])")[0]
    assert not tried("iter([1])") and not tried("sorted([5])")


def test_an_attribute_of_a_module_comes_out_of_its_holder(checker, case):
    rest = "class Net(torch.nn.Module):\n    def __init__(self):\n        self.a = {'k': [7]}\n"
    texts = homes.take_attributes_out_of_holders(Subject(case("return Net().a['k']", rest=rest), checker.call))
    assert any("self.a = [7]" in text and "return Net().a\n" in text for text in texts)


def test_objects_that_become_one_are_one_cause_however_the_caller_joins_them(case):
    def named(body, second):
        drive = f"def drive(run, inputs):\n    run(inputs[0], Box(), Box())\n    c = Box()\n    return run({second})\n"
        text = case(body, "x = torch.ones(1); a = b = 0", "x, a, b", f"class Box(list): pass\n{drive}")
        return signature("value", *languages.gathered(constructs.by_line(text)))

    first = [Known("a", named("a.append(1); return x + len(b)", "inputs[0], c, c"))]
    assert match(first, named("a.n = 1; return x + hasattr(b, 'n')", "inputs[0], c, [c][0]"))
    assert not match(first, named("a.n = 1; return x + hasattr(b, 'n')", "inputs[0], c, Box()"))


def test_another_dict_as_argument_is_a_changed_dict():
    again = ("caller:calls-again",)
    known = [Known("a", signature("value", "list", "type dict", "caller changes dict", others=again))]
    assert match(known, signature("value", "list", "type dict", others=again))
    assert not match(known, signature("value", "list", "type dict"))


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("return bytearray([a.maxlen])", "deque.maxlen"),
        ("u = x + 1; try: b = OrderedDict().setdefault(5, default=1); except Exception: pass; return b", "setdefault"),
    ],
)
def test_an_error_of_the_cases_own_code_comes_down_to_the_wrong_value(lane, checker, case, body, named):
    source = case(f"t = x + 1; {body}", "x = torch.ones(2); a = deque([], 5)", "x, a", "from collections import *\n")
    if not (result := checker.check(source, "dynamo")).unaccepted:
        pytest.skip("this torch lacks the bug")
    investigation = lane.investigation([], False, 120, reduce=True, explain=False)
    new = investigation.examine(Divergence(source, "dynamo", gravest(result))).new
    assert (gravest(result).kind, new.finding.severity) == (Kind.EXCEPTION, Severity.WRONG_RESULT)
    assert named in new.finding.title
