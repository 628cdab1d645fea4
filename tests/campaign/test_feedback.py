import random
from collections import Counter

from fuzz.campaign.corpus import Corpus
from fuzz.campaign.recipes import Recipe, make
from fuzz.campaign.shares import Shares
from fuzz.campaign.steering import Steering
from fuzz.generate.catalogue import RULES
from fuzz.generate.profile import Profile


def test_steering_shuns_a_known_pattern_but_never_bans_it():
    steering, coins = Steering(patterns={"bug": ("unfold", "with:write")}), random.Random(0)
    for _ in range(600):
        program = frozenset(coins.sample(["unfold", "with:write", *"abcdefghij"], 3))
        steering.learn(program, {"unfold", "with:write"} <= program)
    assert 0.9 <= steering.skip_chance(frozenset({"unfold", "with:write", "a"})) < 1
    assert steering.skip_chance(frozenset({"a", "b", "c"})) == 0
    assert steering.skip_chance(frozenset({"with:write", "b", "c"})) < 0.3


def test_a_broad_pattern_is_not_shunned_in_new_company():
    steering, usual = Steering(patterns={"bug": ("caller:write",)}), frozenset({"caller:write", "with:view"})
    for _ in range(20):
        steering.learn(usual, True)
    assert steering.skip_chance(usual) > 0.9
    assert steering.skip_chance(usual | {"with:several-views"}) == 0


def test_an_operator_is_novel_again_on_another_dtype():
    steering = Steering()
    for features in ({"amin", "dtype:half"}, {"sum", "dtype:integer"}):
        steering.wear_out(frozenset(features), reached_new_lines=False)
    assert steering.novelty(frozenset({"amin", "dtype:integer"})) > steering.novelty(frozenset({"amin", "dtype:half"}))


def test_a_feature_that_reaches_new_lines_stays_novel_for_longer():
    steering = Steering()
    steering.wear_out(frozenset({"fertile"}), reached_new_lines=True)
    steering.wear_out(frozenset({"barren"}), reached_new_lines=False)
    untried, fertile, barren = (steering.novelty(frozenset({name})) for name in ("untried", "fertile", "barren"))
    assert untried > fertile > barren


def test_time_goes_to_the_target_that_yields_and_none_starves():
    shares, chosen = Shares(["first", "second"], lambda dialect: False), []
    for _ in range(500):
        arm, size = shares.choose()
        shares.charge(arm, 2.0, size)
        shares.reward(arm, 0.1 * (arm.target == "second"))
        chosen.append(arm.target)
    assert 0.65 < chosen.count("second") / len(chosen) < 0.95


def test_a_costly_dialect_gets_time_by_its_yield_and_not_at_the_start():
    def chosen(rewarded):
        shares, arms = Shares(["inductor"], lambda dialect: dialect != "features"), []
        for _ in range(400):
            arm, size = shares.choose()
            shares.charge(arm, 10.0, size)
            shares.reward(arm, 0.3 * (arm.blocks == rewarded))
            arms.append(arm.blocks)
        return arms

    fruitful, barren = chosen("costly"), chosen("patterns")
    assert fruitful.count("costly") > 4 * barren.count("costly") > 0
    assert "costly" not in fruitful[:4] and "features" not in fruitful


def test_a_folder_of_many_seeds_does_not_drown_one_seed(tmp_path, case):
    (tmp_path / "many").mkdir()
    (tmp_path / "one.py").write_text(one := case("return x.sin()"))
    for number in range(20):
        (tmp_path / "many" / f"{number}.py").write_text(case(f"return x + {number}"))
    corpus = Corpus(str(tmp_path))
    parents = [parent for index in range(2000) if (parent := corpus.recipe(0, index, "compile").parent)]
    assert 0.4 < parents.count(one) / len(parents) < 0.6


def test_untried_rules_come_up_far_more_often_but_a_banned_one_never():
    steering, untried = Steering(), {"renorm", "histc", "gcd"}
    for _ in range(10):
        worn = {f"op:{rule.name}" for rules in RULES.values() for rule in rules if rule.name not in untried}
        steering.wear_out(frozenset(worn), reached_new_lines=False)
    profile = Profile(weights={"histc": 0})

    def uses(guide):
        return Counter(rule for seed in range(60) for rule in make(Recipe(str(seed)), profile, guide).rules)

    guided, plain = uses(steering), uses(None)
    assert guided["op:renorm"] > 5 * max(plain["op:renorm"], 1)
    assert guided["op:histc"] == 0
