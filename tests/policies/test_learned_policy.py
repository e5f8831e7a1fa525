import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from attrs import evolve
from made_up_data import trip, write_json, write_oldest_wins
from sklearn.ensemble import HistGradientBoostingClassifier

from frame_policies import LearnedFramePolicy, check_policy
from frame_policies.learned import fitting
from frame_policies.learned.boosting import trees_of
from frame_policies.learned.forest import Forest
from frames import FrameTracker, InputError, Message, PolicyError
from frames.evaluation.conversations.examples import examples_of
from frames.evaluation.conversations.reading import read_conversations

SAMPLE = Path(__file__).parents[1] / "formats" / "learned-1.json"
OFFERS = [{"city": "Goa", "price": 900}, {"city": "Oslo", "price": 800}, {"city": "Goa", "price": 700}]


@pytest.fixture(scope="module", autouse=True)
def few_trees():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(fitting.BOOSTING, "max_iter", 25)
        patch.setitem(fitting.BOOSTING, "learning_rate", 0.3)
        yield


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("learned")


@pytest.fixture(scope="module")
def examples(folder):
    return list(examples_of(read_conversations(write_oldest_wins(folder, 120))))


@pytest.fixture(scope="module")
def policy(examples, few_trees):
    return LearnedFramePolicy().fit(examples)


def after_offers(folder, policy, intent, entities=None, text=""):
    tracker = FrameTracker.from_domain(folder / "domain.yml", policy)
    store = tracker.step(tracker.start(), Message("inform", {"city": "Riga"}, "Riga")).store
    return tracker.step(tracker.bot_step(store, create=OFFERS).store, Message(intent, entities, text))


def test_it_learns_what_the_rules_get_wrong_whatever_the_slots_and_intents_are_called(policy, tmp_path):
    beliefs = []
    for names in ({}, {"slot": "flavour", "wish": "order", "back": "amend"}):
        unseen = list(examples_of(read_conversations(write_oldest_wins(tmp_path, 30, seed=1, **names))))
        assert [(policy.decide(each.request).best,) for each in unseen] == [each.answer for each in unseen]
        beliefs.append([policy.decide(each.request).probabilities for each in unseen])
    assert beliefs[0] == beliefs[1]


def test_it_keeps_the_contract(policy):
    assert check_policy(policy) is None


def test_pointers_and_untaught_answers_are_left_to_the_rules(policy, folder):
    assert after_offers(folder, policy, "go_back", text="the second one").store.current_idx == 2
    assert after_offers(folder, policy, "go_back", text="the ninth one").status == "no_match"
    assert after_offers(folder, policy, "go_back", {"city": "Lima"}).status == "no_match"
    removal = after_offers(folder, policy, "cancel", {"city": "Oslo"})
    assert [frame["city"] for frame in removal.store] == ["Riga", "Goa", "Goa"]
    assert "the model saw too few such cases" in removal.explain()


def test_it_asks_only_where_its_examples_left_it_unsure(policy, examples, folder):
    sure = after_offers(folder, policy, "choose", {"city": "Goa"}, "Goa")
    assert (sure.status, sure.store.current_idx) == ("matched", 1)
    doubtful = LearnedFramePolicy().fit(evolve(example, asked=True) for example in examples)
    step = after_offers(folder, doubtful, "choose", {"city": "Goa"}, "Goa")
    assert step.question.options == [900, 700]
    assert step.decisions[0].prediction.probabilities == pytest.approx({1: 0.5, 3: 0.5}, abs=0.1)


def test_saving_and_loading_changes_no_probability(policy, examples, tmp_path):
    policy.save(tmp_path / "model.json")
    loaded = LearnedFramePolicy(tmp_path / "model.json")
    assert all(loaded.decide(each.request) == policy.decide(each.request) for each in examples[:40])


def test_the_forest_scores_as_scikit_learn_does():
    rows = np.random.default_rng(0).integers(0, 9, (400, 5)).astype(float)
    model = HistGradientBoostingClassifier(max_iter=10).fit(rows, rows[:, 0] * rows[:, 3] > 4 * rows[:, 1])
    assert Forest(trees_of(model, 1, rows[:5])).scores(rows) == pytest.approx(model.decision_function(rows), abs=1e-4)


@pytest.mark.parametrize("change", ["renamed", "scaled"])
def test_a_scikit_learn_that_keeps_its_trees_otherwise_is_noticed(change):
    rows = np.random.default_rng(0).integers(0, 9, (100, 2)).astype(float)
    model = HistGradientBoostingClassifier(max_iter=3).fit(rows, rows[:, 0] > rows[:, 1])
    scores = model.decision_function(rows)
    model.decision_function = lambda rows: scores * (0.1 if change == "scaled" else 1)
    if change == "renamed":
        del model._predictors
    with pytest.raises(PolicyError, match="cannot copy the trees that scikit-learn"):
        trees_of(model, 1, rows)


def test_the_saved_sample_runs_from_a_domain_without_scikit_learn(folder, examples):
    domain = json.loads((folder / "domain.yml").read_text())
    write_json(
        folder / "bot.yml", {**domain, "frames": {"policy": "learned", "policy_options": {"model": str(SAMPLE)}}}
    )
    code = f"""
import sys, frames, frame_policies
assert "numpy" not in sys.modules
tracker = frames.FrameTracker.from_domain({str(folder / "bot.yml")!r})
store = tracker.bot_step(tracker.start(), create={OFFERS!r}).store
print(tracker.step(store, frames.Message("go_back", {{"city": "Goa"}})).store.current_idx, "sklearn" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "1 False\n"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "has version 3.*Upgrade"),
        ({"format": "other"}, "is not a model"),
        ({"features": ["colour"]}, "damaged"),
        ({"sharpness": "high"}, "damaged"),
        ({"trees": []}, "damaged"),
        ({"trees": [[9999, 0.5, 1, 2]]}, "damaged"),
        ({"trees": [[0, 0.5, None, 2]]}, "damaged"),
        ({"trees": [float("nan")]}, "damaged"),
    ],
)
def test_a_newer_or_damaged_model_is_refused(tmp_path, change, message):
    with pytest.raises(InputError, match=message):
        LearnedFramePolicy(write_json(tmp_path / "m.json", {**json.loads(SAMPLE.read_text()), **change}))


def test_without_a_model_it_says_how_to_get_one(folder, examples):
    with pytest.raises(PolicyError, match="frames train"):
        after_offers(folder, "learned", "go_back")


def test_train_then_test_on_the_command_line(frames_cli, tmp_path):
    write_oldest_wins(tmp_path, 120)
    assert "Fitted learned on 240 examples" in frames_cli("train", tmp_path, "--out", tmp_path / "m.json").stdout
    unseen = write_oldest_wins(tmp_path, 20, seed=1)
    assert frames_cli("test", unseen).exit_code == 1
    assert frames_cli("test", unseen, "--policy", f"learned={tmp_path / 'm.json'}").exit_code == 0


def test_train_on_a_corpus_then_score_that_model(frames_cli, tmp_path):
    corpus = write_json(tmp_path / "frames.json", [trip(str(number), 1) for number in range(30)])
    assert "120 examples" in frames_cli("train", corpus, "--out", tmp_path / "m.json").stdout
    report = json.loads(frames_cli("benchmark", corpus, "--policy", f"learned={tmp_path / 'm.json'}", "--json").stdout)
    assert (report["fitted"], report["pooled"]["slot_accuracy"]) == (False, 1)


def test_train_says_what_is_wrong_and_writes_nothing(frames_cli, tmp_path):
    few, out = write_oldest_wins(tmp_path, 5), tmp_path / "m.json"
    for args, message in [
        (("--out", out), "needs at least 100 examples, and there are 10"),
        (("--out", out, "--policy", "rules"), "cannot be trained"),
        (("--out", tmp_path / "domain.yml"), "is part of the training data"),
    ]:
        result = frames_cli("train", few, *args)
        assert result.exit_code == 1 and message in result.output and not out.exists()
