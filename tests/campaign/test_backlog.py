import json

from fuzz.campaign.backlog import Backlog, Thrift
from fuzz.triage.known import Divergence
from harness.verdict import Difference, Failure, Kind, Place, Severity, Stage


def test_a_common_rewrite_does_not_keep_a_rare_one_waiting(checker, case):
    wrong = checker.check(case("return x.exp()"), "benchmarks.faulty:with_imprecise_exp").unaccepted[0]
    backlog = Backlog()
    for number in range(8):
        backlog.add(Divergence(f"short {number}", "inductor", wrong, rewrites=(f"attention_{number}",)))
    backlog.add(Divergence("a much longer case", "inductor", wrong, rewrites=("folding",)))
    taken = []
    for _ in range(4):
        taken.append(backlog.take({"inductor"}))
        backlog.finish(taken[-1])
    assert [d.rewrites[0].partition("_")[0] for d in taken] == ["attention"] * 3 + ["folding"]


def test_in_thrifty_times_audits_and_repeats_wait_and_fresh_symptoms_do_not(checker, case):
    error = checker.check(case("return x.cos()"), "benchmarks.faulty:with_cos_raises").unaccepted[0]
    wrong = checker.check(case("return x.exp()"), "benchmarks.faulty:with_imprecise_exp").unaccepted[0]
    backlog = Backlog()
    for number in range(4):
        backlog.add(Divergence(f"error {number}", "inductor", error))
    backlog.add(Divergence("audit", "inductor", wrong, suspect="known"))
    for _ in range(2):
        backlog.finish(backlog.take({"inductor"}, Thrift.PROMISING), gave_new=False)
    assert backlog.take({"inductor"}, Thrift.PROMISING) is None
    backlog.add(fresh := Divergence("fresh", "inductor", wrong))
    assert backlog.take({"inductor"}, Thrift.SURE) is None
    assert backlog.take({"inductor"}, Thrift.GRAVE) is fresh
    backlog.finish(backlog.take({"inductor"}), gave_new=True)
    assert backlog.take({"inductor"}, Thrift.GRAVE) is None
    assert backlog.take({"inductor"}, Thrift.PROMISING).source == "error 3"


def test_an_error_that_names_its_place_gets_one_turn_however_thrifty_the_times():
    failure = Failure("ValueError", "not enough values", "torch/export/unflatten.py:_fix")
    error = Difference(Kind.EXCEPTION, Place(1, Stage.CALL, "", "raised"), "no error", "", Severity.ERROR, failure)
    backlog = Backlog()
    for source in "ab":
        backlog.add(Divergence(source, "export", error))
    backlog.finish(backlog.take({"export"}, Thrift.SURE), gave_new=False)
    assert backlog.take({"export"}, Thrift.GRAVE) is None


def test_a_long_run_gives_an_error_with_no_telling_frame_its_first_turn():
    failure = Failure("KeyError", "'a'", "")
    error = Difference(Kind.EXCEPTION, Place(1, Stage.CALL, "", "raised"), "no error", "", Severity.ERROR, failure)
    backlog = Backlog()
    for source in "ab":
        backlog.add(Divergence(source, "dynamo", error))
    assert backlog.take({"dynamo"}, Thrift.SURE) is None
    backlog.finish(backlog.take({"dynamo"}, Thrift.GRAVE), gave_new=False)
    assert backlog.take({"dynamo"}, Thrift.GRAVE) is None


def test_wrong_results_of_a_spared_dialect_get_their_turns_however_many_were_in_vain():
    wrong = Difference(Kind.VALUE, Place(1, Stage.CALL, "out", "value"), "1", "2", Severity.WRONG_RESULT)
    backlog = Backlog()
    backlog.add(Divergence("of tensors", "dynamo", wrong, dialect="compile"))
    backlog.add(Divergence("audit", "dynamo", wrong, dialect="python", suspect="known"))
    for number in range(20):
        backlog.add(Divergence(f"of Python {number}", "dynamo", wrong, dialect="python"))
    for _ in range(20):
        assert backlog.take({"dynamo"}, Thrift.SURE) is None
        taken = backlog.take({"dynamo"}, Thrift.SURE, spared=["python"])
        assert taken.source.startswith("of Python")
        backlog.finish(taken, gave_new=False)
    assert backlog.take({"dynamo"}, Thrift.SURE, spared=["python"]) is None


def test_one_block_s_wrong_results_do_not_use_up_the_turns_of_another_s():
    wrong = Difference(Kind.VALUE, Place(1, Stage.CALL, "out", "value"), "1", "2", Severity.WRONG_RESULT)
    backlog = Backlog()
    for number in range(5):
        backlog.add(Divergence(f"case {number}", "inductor", wrong, block=f"attention_{number}"))
    backlog.finish(backlog.take({"inductor"}, Thrift.UNTRIED), gave_new=False)
    assert backlog.take({"inductor"}, Thrift.UNTRIED) is None
    backlog.finish(backlog.take({"inductor"}, Thrift.GRAVE), gave_new=False)
    assert backlog.take({"inductor"}, Thrift.PROMISING) is None
    backlog.add(Divergence("a much longer case", "inductor", wrong, block="scan"))
    (restored := Backlog()).restore(backlog.to_json())
    assert backlog.take({"inductor"}, Thrift.UNTRIED).block == "scan" and '"scan"' in json.dumps(restored.to_json())


def test_an_untried_block_goes_first_and_its_plain_form_before_a_near_miss():
    wrong = Difference(Kind.VALUE, Place(1, Stage.CALL, "out", "value"), "1", "2", Severity.WRONG_RESULT)
    backlog = Backlog()
    backlog.add(Divergence("a", "inductor", wrong, block="fusion#1f"))
    backlog.finish(backlog.take({"inductor"}), gave_new=False)
    backlog.add(Divergence("b", "inductor", wrong, block="fusion#2e", rewrites=("other",)))
    backlog.add(Divergence("c", "inductor", wrong, block="scan", varied=True))
    backlog.add(Divergence("a longer one", "inductor", wrong, block="scan"))
    assert [backlog.take({"inductor"}, Thrift.UNTRIED).source for _ in range(3)] == ["a longer one", "c", "b"]
