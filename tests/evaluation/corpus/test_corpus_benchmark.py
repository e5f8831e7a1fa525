import copy
import json
import random

import pytest
from made_up_data import act, all_of, dialogue, trip, turn, write_json

from frame_policies import FramePolicy, RuleBasedFramePolicy
from frames import FrameStore
from frames.evaluation.corpus.dialogues import read_corpus
from frames.evaluation.corpus.protocol import Benchmark
from frames.evaluation.corpus.spelling import tidy
from frames.evaluation.experiments.database import read_runs

COUNTS = ("slot_correct", "slot_total", "act_correct", "act_total")


@pytest.fixture
def corpus(tmp_path):
    return write_json(tmp_path / "frames.json", [trip("a", 1), trip("b", 2, "Oslo"), trip("c", 9, "Riga")])


@pytest.fixture
def scored(frames_cli):
    def run(*args):
        result = frames_cli("benchmark", *args, "--json")
        assert result.exit_code == 0, result.output
        return [json.loads(line) for line in result.stdout.splitlines()]

    return run


def guesses(path, policy, train=False):
    benchmark = Benchmark(read_corpus(path))
    return benchmark.run(lambda: policy, benchmark.folds, train)


def test_the_counts_of_a_right_and_a_staying_policy(corpus, scored):
    rules, stay = scored(corpus, "--policy", "rules", "--policy", "stay", "--fold", 2, "--errors")
    assert [rules["pooled"][count] for count in COUNTS] == [8, 8, 7, 7] and rules["errors"] == []
    assert [stay["pooled"][count] for count in COUNTS] == [6, 8, 6, 7] and list(stay["folds"]) == ["2"]
    assert stay["pooled"]["active_correct"] == 4 and stay["acts"]["switch_frame"]["slot_accuracy"] == 0
    assert [stay["against"][measure]["difference"] for measure in ("slot", "act")] == [-2 / 8, -1 / 7]
    assert [wrong["turn"] for wrong in stay["errors"]] == [2, 4, 6]
    assert stay["errors"][2]["expected"] == "active 2; switch_frame(price=$900 @2)"


def test_without_conventions_values_stay_as_typed(corpus, scored):
    for flags, accuracy in (((), 1), (("--no-conventions",), 0)):
        (report,) = scored(corpus, "--policy", "rasa-frames", *flags)
        assert report["acts"]["switch_frame"]["slot_accuracy"] == accuracy


def test_on_its_own_frames_a_mistake_lasts(corpus, scored):
    rules, stay = scored(corpus, "--policy", "rules", "--policy", "stay", "--fold", 1)
    assert rules["own_frames"]["pooled"]["active_correct"] == 6
    assert (stay["pooled"]["active_correct"], stay["own_frames"]["pooled"]["active_correct"]) == (4, 2)


def test_a_frame_that_the_annotators_never_made_is_never_right(tmp_path):
    goa, leh = [{"dst_city": "Goa"}], [{"dst_city": "Leh"}]
    turns = [
        turn("user", "Goa", 1, goa, act("inform", dst_city="Goa")),
        turn("user", "sorry, Leh", 1, leh, act("inform", dst_city="Leh")),
        turn("wizard", "900", 1, [*leh, {"price": "900"}], act("offer", id=2)),
        turn("user", "thanks", 1, [*leh, {"price": "900"}], act("thankyou")),
        turn("user", "that one", 2, [*leh, {"price": "900"}], act("switch_frame")),
    ]
    result = guesses(write_json(tmp_path / "f.json", [dialogue("a", 1, turns)]), RuleBasedFramePolicy())
    assert [guess.is_right for guess in result.standard] == [True, False, True, True]
    assert [guess.is_right for guess in result.own_frames] == [True, False, False, True]


class Spy(RuleBasedFramePolicy):
    def __init__(self):
        self.seen = []

    def predict(self, request):
        self.seen.append((request.frames.to_json(), request.frames.history, request.message, all_of(request.values)))
        return super().predict(request)


@pytest.mark.parametrize("at", [0, 2, 4, 6, 8, 10])
def test_scrambling_a_turns_labels_changes_nothing_that_a_policy_sees_or_predicts(tmp_path, at):
    honest = trip("a", 1)
    del honest["turns"][at + 1 :]
    scrambled, chance = copy.deepcopy(honest), random.Random(at)
    labels = scrambled["turns"][at]["labels"]
    labels["frames"] = [{"info": {"name": [{"val": f"x{n}", "negated": False}]}} for n in range(7)]
    labels["active_frame"] = 7
    labels["acts"] = [
        act(each["name"], {chance.randint(5, 6): {arg["key"]: "x" for arg in each["args"]}})[0]
        for each in labels["acts_without_refs"]
    ]
    outcomes = []
    for data in (honest, scrambled):
        spy = Spy()
        result = guesses(write_json(tmp_path / "f.json", [data]), spy)
        outcomes.append((spy.seen, [(g.active, g.targets, g.confidence) for g in result.standard + result.own_frames]))
    assert outcomes[0] == outcomes[1] and not result.standard[-1].is_right


def test_the_second_hook_counts_too(corpus):
    class NeverActs(RuleBasedFramePolicy):
        def on_frame_ref_identified(self, frames, current_frame_idx, framed_entities, ref_frame_idx, frame_intent):
            return []

    assert [guess.active for guess in guesses(corpus, NeverActs()).standard[:6]] == [0, 0, 0, 3, 1, 1]


def test_a_policy_is_fitted_on_the_other_folds_only(corpus):
    fitted, answers = [], []

    class Learner(FramePolicy):
        def fit(self, examples):
            fitted.append({example.request.values.get("dst_city") for example in examples} - {None, "Leh"})
            answers[:] = [(example.request.intent.name, example.answer) for example in examples[:4]]
            return self

        def predict(self, request):
            assert isinstance(request.frames, FrameStore)

    guesses(corpus, Learner(), train=True)
    assert fitted == [{"Oslo", "Riga"}, {"Goa", "Riga"}, {"Goa", "Oslo"}]
    assert answers == [("inform", (0,)), ("request_compare", (1, 2)), ("inform", (3,)), ("switch_frame", (1,))]


def test_the_tables_and_the_recorded_run(corpus, frames_cli, tmp_path, monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath)
    policy = "examples/custom_policy.py:RecentlyUsed"
    result = frames_cli("benchmark", corpus, "--policy", "rules", "--policy", policy, "--db", tmp_path / "runs.db")
    assert "Folds 1, 2, 9: 18 user turns" in result.stdout and "100.0 ± 0.0 (100.0)" in result.stdout
    rules, custom = read_runs(tmp_path / "runs.db")
    assert (rules.metrics["slot accuracy"], custom.policy, rules.settings["folds"]) == (1, policy, [1, 2, 9])
    assert custom.curve[0].questions == 0 and rules.curve[-1].errors == 0


def test_a_question_is_counted_where_the_policy_is_unsure(tmp_path, scored):
    frames = [{"dst_city": "Goa"}, {"price": "900"}, {"price": "700"}]
    turns = [
        turn("user", "Goa", 1, frames[:1], act("inform", dst_city="Goa")),
        turn("wizard", "900 or 700", 1, frames, act("offer", id=2), act("offer", id=3)),
        turn("user", "that\x1b[31m one", 2, frames, act("switch_frame")),
    ]
    (report,) = scored(write_json(tmp_path / "f.json", [dialogue("a", 1, turns)]))
    assert report["questions"][0] == {"threshold": 0, "asked": 0, "errors_caught": 0, "errors_left": 0.5}
    assert report["questions"][4] == {"threshold": 0.8, "asked": 0.5, "errors_caught": 1, "errors_left": 0}
    assert report["calibration_error"] == 0.25


@pytest.mark.parametrize(
    ("slot", "typed", "held"),
    [
        ("str_date", "17th of August", "august 17"),
        ("end_date", "9/15", "sept 15"),
        ("str_date", "September eighth", "8"),
        ("budget", "$1,900", "1900.0"),
        ("budget", "5 grand", "5000.0"),
        ("category", "four", "4.0"),
        ("duration", "two weeks", "14"),
        ("n_adults", "alone", "1"),
    ],
)
def test_typed_and_tidied_values_meet(slot, typed, held):
    assert tidy(slot, typed) == tidy(slot, held) != tidy(slot, "3")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: data.clear(), "is not the Frames corpus"),
        (lambda data: data.append(7), "dialogue 2:"),
        (lambda data: data.append(data[0]), "is used twice"),
        (lambda data: data[0].update(user_id="me"), "none of the ten folds"),
        (lambda data: data[0].update(turns=[]), "holds no user turn"),
        (lambda data: data[0]["turns"][2].pop("labels"), "turn 2: the key 'labels' is missing"),
        (lambda data: data[0]["turns"][2]["labels"].update(active_frame=9), "turn 2: it lacks"),
        (lambda data: data[0]["turns"][2]["labels"].update(acts=[]), "hold different slots"),
    ],
)
def test_a_damaged_corpus_gets_a_clear_error(tmp_path, frames_cli, damage, message):
    data = [trip("a", 1)]
    damage(data)
    result = frames_cli("benchmark", write_json(tmp_path / "f.json", data))
    assert result.exit_code == 1 and message in result.output and "f.json" in result.output


def test_wrong_options_get_clear_errors(corpus, frames_cli, tmp_path):
    one_fold = write_json(tmp_path / "one.json", [trip("a", 1)])
    for args, message in [
        ((corpus, "--fold", 3), "has no fold 3. Choose from: 1, 2, 9"),
        ((corpus, "--policy", "rule"), "Did you mean 'rules'?"),
        ((corpus, "--predictions", corpus), "would overwrite the corpus"),
        ((corpus, "--predictions", tmp_path / "p", "--policy", "rules", "--policy", "stay"), "Give one --policy"),
        ((corpus, "--on-own-frames", "--no-own-frames"), "Give one of them"),
        ((one_fold, "--policy", "phrases"), "holds only fold 1"),
        ((tmp_path / "frames.zip",), "Unzip it"),
    ]:
        result = frames_cli("benchmark", *args)
        assert result.exit_code and message in result.output


@pytest.mark.slow
def test_on_the_real_corpus_the_rules_reach_90_and_the_counts_equal_an_independent_scorers(
    real_corpus, independent_scorer, tmp_path, scored
):
    scorer = independent_scorer("score.py")

    (ours,) = scored(real_corpus, "--predictions", tmp_path / "out.json")
    files = (json.loads((tmp_path / name).read_bytes()) for name in ("frames.json", "out.json"))
    theirs = scorer.slot_and_act_accuracy(*files)
    for fold, counts in theirs["folds"].items():
        assert counts.items() <= ours["folds"][str(fold)].items()
    assert theirs["fold_mean"].items() <= ours["fold_mean"].items()
    assert ours["fold_mean"]["slot_accuracy"] >= 0.907 and ours["fold_mean"]["act_accuracy"] >= 0.916
