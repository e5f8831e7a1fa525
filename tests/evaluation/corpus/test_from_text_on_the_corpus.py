import json

import pytest


@pytest.mark.slow
def test_learned_stays_near_91_and_the_counts_equal_an_independent_scorers(
    real_corpus, independent_scorer, tmp_path, frames_cli
):
    scorer = independent_scorer("score_text.py")

    out = tmp_path / "out.json"
    options = ("--from-text", "--policy", "learned", "--fold", 7, "--no-own-frames", "--json", "--predictions", out)
    ours = json.loads(frames_cli("benchmark", real_corpus, *options).stdout)
    tested = [
        each for each in json.loads((tmp_path / "frames.json").read_bytes()) if scorer.FOLD_OF[each["user_id"]] == 7
    ]
    theirs = scorer.score(tested, json.loads(out.read_bytes()))["pooled"]
    assert ours["pooled"] == pytest.approx({name: theirs[name] for name in ours["pooled"]})
    assert theirs["accuracy"] >= 0.905 and theirs["mean_of_three"] >= 0.88 and ours["calibration_error"] < 0.03
