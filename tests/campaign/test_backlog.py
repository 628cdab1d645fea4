from fuzz.campaign.backlog import Backlog
from fuzz.triage.known import Divergence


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
