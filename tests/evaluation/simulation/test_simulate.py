import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from frames import FramePolicy, FrameTracker
from frames.domain.parser import load_settings
from frames.evaluation.conversations.checking import check_conversation
from frames.evaluation.conversations.reading import BotTurn, UserTurn, read_conversations
from frames.evaluation.experiments.database import read_runs
from frames.evaluation.simulation import simulate
from frames.evaluation.simulation.dice import Dice
from frames.evaluation.simulation.vocabulary import Vocabulary

EXAMPLES = Path(__file__).parents[3] / "examples"
WISH = {"can_contain_frame_ref": True}
REFER = {**WISH, "on_frame_match_failed": "stay"}
UPDATE = {"on_frame_ref_identified": "update"}
ODD_DOMAINS = {
    "no intents": {"slots": {"city": {"frame_slot": True}}},
    "no slots": {"intents": ["greet", {"inform": WISH}]},
    "no frame slots": {"intents": ["inform"], "slots": {"city": {"type": "text"}}},
    "no frame intents": {"intents": ["inform"], "slots": {"city": {"frame_slot": True}}},
    "only offers": {
        "intents": [{"pick": REFER}],
        "slots": {name: {"frame_slot": True, "mappings": [{"type": "custom"}]} for name in ("hotel", "room")},
    },
    "one frame": {
        "intents": [{"inform": WISH}],
        "slots": {"on": {"type": "bool", "frame_slot": True}},
        "frames": {"max_frames": 1},
    },
    "only a collection": {
        "intents": [{"order": {**WISH, "into": "tray"}}, {"swap": {**REFER, **UPDATE, "within": "tray"}}],
        "slots": {"dish": {"frame_slot": True}, "side": {"frame_slot": {"carry_over": True}}},
        "frames": {"collections": {"tray": None}},
    },
    "a form": {
        "intents": [{"inform": WISH}, {"again": {**REFER, "on_frame_ref_identified": "copy", "forget": ["note"]}}],
        "slots": {
            "city": {"frame_slot": {"carry_over": True}},
            "note": {"frame_slot": True, "mappings": [{"type": "from_text", "conditions": [{"active_loop": "trip"}]}]},
        },
        "forms": {"trip": {"required_slots": ["note"]}},
    },
}


def conversations(domain, count=60, noise=0.0, seed=1):
    return list(simulate(Vocabulary(load_settings(domain)), seed, count, noise))


def user_turns(made):
    return [turn for conversation in made for turn in conversation.turns if isinstance(turn, UserTurn)]


def values_of(path, slot):
    turns = user_turns(read_conversations(path).conversations)
    return {frame[slot] for turn in turns for frame in turn.expect["frames"] if slot in frame}


@pytest.fixture
def bot(tmp_path, domains):
    return shutil.copy(domains / "plain.yml", tmp_path / "domain.yml")


@pytest.mark.parametrize("name", ["travel", "order", "plain", "spanish", "shop", "counter"])
def test_without_noise_the_rules_understand_what_the_user_meant(frames_cli, domains, tmp_path, name):
    out = tmp_path / "made.yml"
    assert frames_cli("simulate", domains / f"{name}.yml", "--conversations", 60, "--out", out).exit_code == 0
    result = frames_cli("test", out)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("name", [path.parent.name for path in sorted(EXAMPLES.glob("*/domain.yml"))])
def test_the_example_bots_understand_their_simulated_users(frames_cli, tmp_path, name):
    domain, out = EXAMPLES / name / "domain.yml", tmp_path / "made.yml"
    frames_cli("simulate", domain, "--conversations", 60, "--out", out)
    assert "60 passed" in frames_cli("test", out).output


@pytest.mark.parametrize("domain", ODD_DOMAINS.values(), ids=ODD_DOMAINS)
def test_any_domain_gives_conversations_that_hold(domain):
    made = conversations(domain, 30)
    assert all(user_turns([conversation]) for conversation in made)
    assert all(check_conversation(FrameTracker.from_domain(domain), conversation).passed for conversation in made)
    assert len(conversations(domain, 30, noise=1)) == 30


def test_real_domains_can_be_simulated(frames_cli, shared):
    for domain in sorted((shared / "rasa-domains").glob("*/domain.yml")):
        result = frames_cli("simulate", domain, "--conversations", 5, "--policy", "rules")
        assert "100.0%" in result.output, domain


def test_the_user_explores_refines_returns_compares_and_answers(domains):
    made = conversations(domains / "travel.yml")
    done = {(turn.message.intent, turn.expect["status"], len(turn.expect["refs"])) for turn in user_turns(made)}
    assert done >= {
        ("inform", "created", 0),
        ("inform", "matched", 0),
        ("correct", "none", 0),
        ("switch_frame", "matched", 0),
        ("compare", "matched", 2),
        ("select", "ambiguous", 0),
    }
    assert any(isinstance(turn, BotTurn) and turn.ask for conversation in made for turn in conversation.turns)
    assert all(turn.expect.keys() == {"frames", "current", "refs", "status"} for turn in user_turns(made))


def test_the_user_fills_a_cart_and_asks_for_what_the_catalogue_lacks(domains):
    made = conversations(domains / "shop.yml", 100) + conversations(domains / "counter.yml")
    done = {(turn.message.intent, turn.expect["status"]) for turn in user_turns(made)}
    assert done >= {("add", "created"), ("add", "matched"), ("change", "matched"), ("remove", "matched")}
    assert done >= {("send_to", "created"), ("order", "refused"), ("change", "refused")}
    assert any(isinstance(turn, BotTurn) and turn.show for conversation in made for turn in conversation.turns)


@pytest.mark.parametrize("sayable", [True, False])
def test_no_minimum_is_above_its_maximum(sayable):
    bound = {"type": "float", "frame_slot": True, **({} if sayable else {"mappings": [{"type": "custom"}]})}
    slots = {"city": {"frame_slot": {"carry_over": True}}, "min_price": bound, "maxPrice": bound}
    made = conversations({"intents": [{"inform": WISH}, {"pick": REFER}], "slots": slots})
    both = [f for turn in user_turns(made) for f in turn.expect["frames"] if f.keys() >= {"min_price", "maxPrice"}]
    assert len(both) > 50 and all(frame["min_price"] <= frame["maxPrice"] for frame in both)


def test_neither_the_engine_nor_a_policy_is_asked(domains, monkeypatch):
    before = conversations(domains / "travel.yml", 20, noise=0.5)
    monkeypatch.delattr(FrameTracker, "step")
    monkeypatch.delattr(FrameTracker, "bot_step")
    monkeypatch.delattr(FramePolicy, "decide")
    assert conversations(domains / "travel.yml", 20, noise=0.5) == before


def test_noise_changes_what_is_heard_and_never_what_is_expected(domains):
    clean, noisy = (conversations(domains / "travel.yml", 150, noise) for noise in (0, 0.3))
    pairs = list(zip(user_turns(clean), user_turns(noisy), strict=True))
    assert all(a.expect == b.expect for a, b in pairs)
    assert sum(a.message != b.message for a, b in pairs) / len(pairs) == pytest.approx(0.3, abs=0.05)
    ways = {"respelt", "typo", "inexact", "paraphrase", "missed-entity", "wrong-intent"}
    assert {tag for conversation in noisy for tag in conversation.tags} == {"simulated", *ways}


def test_a_noisy_run_tells_the_rules_from_rasa_frames(frames_cli, domains, tmp_path):
    db, policies = tmp_path / "runs.db", ["--policy", "rules", "--policy", "rasa-frames"]
    result = frames_cli("simulate", domains / "travel.yml", "--seed", 3, "--noise", 0.2, *policies, "--db", db)
    rules, baseline = read_runs(db)
    assert "Scores on simulated conversations" in result.output
    assert (rules.policy, rules.seed, rules.settings["noise"], rules.simulated) == ("rules", 3, 0.2, True)
    assert rules.data_hash == baseline.data_hash
    assert 1 > rules.metrics["turn accuracy"] > baseline.metrics["turn accuracy"] + 0.1


@pytest.mark.slow
def test_the_same_seed_gives_the_same_file_in_another_process(bot, tmp_path):
    def made(seed, hash_seed):
        command = [sys.executable, "-m", "frames", "simulate", "--noise=0.4", "--conversations=30", f"--seed={seed}"]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, check=True).stdout

    assert made(7, "1") == made(7, "2") != made(8, "1")


def test_the_dice_fall_alike_in_every_python():
    dice = Dice("user 1 1")
    assert (dice.between(0, 999), dice.shuffled("abcde")) == (517, ["d", "c", "e", "b", "a"])


def test_values_come_from_the_bots_own_data(frames_cli, bot, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "nlu.yml").write_text(
        "nlu:\n"
        '- {intent: inform, examples: "- to [Goa](city) for [900](budget)\\n- [Bombay](city) at [500](budget)"}\n'
        '- {lookup: city, examples: "- Leh"}\n'
        '- {synonym: Mumbai, examples: "- Bombay"}\n'
    )
    result = frames_cli("simulate", bot, "--out", tmp_path / "made.yml")
    assert values_of(tmp_path / "made.yml", "city") == {"Goa", "Mumbai", "Leh"}
    assert "made up" not in result.output


def test_values_come_from_a_file_and_made_up_ones_are_announced(frames_cli, bot, tmp_path):
    (tmp_path / "values.yml").write_bytes('\ufeffcity: [Zürich, "No: 1, <b>", 東京]\r\n'.encode())
    out = tmp_path / "made.yml"
    result = frames_cli("simulate", bot, "--values", tmp_path / "values.yml", "--out", out)
    assert values_of(out, "city") == {"Zürich", "No: 1, <b>", "東京"}
    assert "too few values for budget, so some are made up" in result.output
    assert "some are made up" in out.read_text("utf-8")
    assert frames_cli("test", out).exit_code == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("cty: [Goa]", "line 1: the domain has no slot 'cty'. Did you mean 'city'?"),
        ("city: Goa, Bali", "Give a list"),
        ("city: [[Goa]]", "Give a list"),
        ("budget: [.nan]", "not JSON"),
        ("", "holds no values"),
    ],
)
def test_a_wrong_values_file_is_explained(frames_cli, bot, tmp_path, content, message):
    (tmp_path / "values.yml").write_text(content)
    result = frames_cli("simulate", bot, "--values", tmp_path / "values.yml")
    assert result.exit_code == 1 and "values.yml" in result.output and message in result.output


def test_only_a_simulated_file_is_replaced(frames_cli, bot, tmp_path):
    out, before = tmp_path / "made.yml", bot.read_bytes()
    assert [frames_cli("simulate", bot, "--conversations", n, "--out", out).exit_code for n in (3, 2)] == [0, 0]
    assert len(read_conversations(out).conversations) == 2
    assert "did not write it" in frames_cli("simulate", bot, "--out", bot).output
    assert bot.read_bytes() == before


def test_the_data_hash_is_that_of_the_file(frames_cli, bot, tmp_path):
    out, db = tmp_path / "made.yml", tmp_path / "runs.db"
    frames_cli("simulate", bot, "--conversations", 5, "--out", out, "--db", db)
    frames_cli("test", out, "--db", db)
    simulated, tested = read_runs(db)
    assert simulated.data_hash == tested.data_hash == hashlib.sha256(out.read_bytes()).hexdigest()
    assert tested.simulated and tested.metrics == simulated.metrics
