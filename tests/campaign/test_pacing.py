import itertools

import pytest

from fuzz.campaign import pacing
from fuzz.campaign.backlog import Thrift
from fuzz.campaign.shares import Shares
from fuzz.campaign.tally import Tally, add
from harness.targets import DEFAULT_TARGETS


def one_lane_with_an_endless_backlog(seconds, fruitful=False):
    tally = Tally()
    while tally.wall_seconds < seconds:
        exploring = pacing.exploring_is_due(tally, seconds, under_way=False)
        cost = 3 if exploring else 20
        add(tally.cpu, "checking" if exploring else "reducing", cost)
        tally.fruitful_seconds += cost * (fruitful and not exploring)
        tally.wall_seconds += cost
        tally.cpu_seconds += cost
        tally.mark_time()
    return tally.timeline


def exploring_share(timeline, start, end):
    first, *_, last = (point for point in timeline if start <= point["seconds"] <= end)
    return (last["exploring_seconds"] - first["exploring_seconds"]) / (last["cpu_seconds"] - first["cpu_seconds"])


def test_an_hour_begins_with_the_backlog_and_ends_with_new_programs():
    timeline = one_lane_with_an_endless_backlog(3600)
    assert exploring_share(timeline, 0, 1500) == pytest.approx(0.3, abs=0.02)
    assert 0.7 < exploring_share(timeline, 1800, 3600) < 0.8


def test_a_short_run_closes_with_the_backlog():
    assert exploring_share(one_lane_with_an_endless_backlog(600), 515, 620) == 0


def test_a_long_run_leaves_more_time_for_the_backlog():
    timeline = one_lane_with_an_endless_backlog(4 * 3600)
    assert exploring_share(timeline, 3600, 3 * 3600) == pytest.approx(0.7, abs=0.02)
    assert exploring_share(timeline, 4 * 3600 - 1500, 4 * 3600) == 0


def test_a_long_run_goes_on_reducing_while_that_yields_findings():
    assert exploring_share(one_lane_with_an_endless_backlog(4 * 3600, fruitful=True), 3600, 7200) == 0
    assert exploring_share(one_lane_with_an_endless_backlog(3600, fruitful=True), 1800, 3600) > 0.7


def test_a_run_of_so_many_programs_reduces_all_that_it_meets():
    assert not pacing.exploring_is_due(Tally(), None, under_way=False)


def test_every_default_target_gets_a_turn_once_the_wait_is_over():
    shares = Shares(DEFAULT_TARGETS, lambda dialect: True)
    assert shares.choose()[0].target not in ("inductor", "aoti")
    assert {"inductor", "aoti"} <= {shares.choose(untried_first=True)[0].target for _ in DEFAULT_TARGETS[1:]}
    assert not shares.untried
    due = [
        pacing.all_targets_are_due(Tally(wall_seconds=at), seconds)
        for at, seconds in [(50, 180), (60, 180), (130, 9999)]
    ]
    assert due == [False, True, True]


@pytest.mark.parametrize(
    ("barren", "seconds", "thrift"),
    [
        (30, 1800, Thrift.NONE),
        (65, 1800, Thrift.PROMISING),
        (80, 1800, Thrift.GRAVE),
        (100, 1800, Thrift.UNTRIED),
        (115, 1800, Thrift.SURE),
        (115, 14400, Thrift.GRAVE),
        (500, None, Thrift.NONE),
    ],
)
def test_the_more_is_reduced_in_vain_the_more_waits(barren, seconds, thrift):
    tally = Tally(cpu_seconds=1000, cpu={"reducing": barren + 200}, fruitful_seconds=200)
    assert pacing.thrift(tally, seconds) is thrift


def test_a_long_timeline_keeps_its_first_hour_as_dense_as_its_last():
    times = [point["seconds"] for point in one_lane_with_an_endless_backlog(4 * 3600)]
    assert len(times) <= 600 and max(after - before for before, after in itertools.pairwise(times)) < 60


@pytest.mark.parametrize(("wasted", "spared"), [(0, ("python",)), (50, ("python",)), (60, ())])
def test_python_waits_only_for_its_own_waste(wasted, spared):
    assert pacing.spared(Tally(cpu_seconds=1000, cpu={"reducing": 400}, barren_python_seconds=wasted)) == spared


@pytest.mark.parametrize(("seconds", "budget"), [(120, 40), (1800, 40), (3600, 80), (14400, 120), (None, 120)])
def test_a_short_run_is_less_patient_with_one_reduction(seconds, budget):
    assert 120 * pacing.patience(seconds) == pytest.approx(budget)


def test_all_that_python_may_waste_leaves_as_much_for_the_first_turns_of_others():
    python = max(s for s in range(3500) if pacing.spared(Tally(cpu_seconds=3500, barren_python_seconds=s)))
    tally = Tally(cpu_seconds=3500, cpu={"reducing": 2 * python}, barren_python_seconds=python)
    assert pacing.thrift(tally, 1800) is Thrift.UNTRIED and tally.barren_seconds < 0.1 * tally.cpu_seconds
