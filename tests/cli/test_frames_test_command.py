import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from frames import FrameTracker
from frames.evaluation import check_conversation, read_conversations
from frames.evaluation.experiments.database import read_runs, read_transcripts

TESTS = Path(__file__).parent.parent
GOA = "user: Goa, intent: inform, entities: {city: Goa}"
BALI = "user: Bali, intent: inform, entities: {city: Bali}"


@pytest.fixture
def write(tmp_path):
    """Writes a conversation file over the plain domain."""
    shutil.copy(TESTS / "conversations/domains/plain.yml", tmp_path / "domain.yml")

    def write(conversations, name="talk.yml"):
        (tmp_path / name).write_bytes(f"domain: domain.yml\nconversations:\n{conversations}".encode())
        return tmp_path / name

    return write


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines() if line.startswith("{")]


def after_goa_and_bali(expect):
    return f"- {{name: a, turns: [{{{GOA}}}, {{{BALI}, expect: {expect}}}]}}\n"


def test_a_folder_passes_and_its_domains_are_skipped(frames_cli):
    result = frames_cli("test", TESTS / "conversations")
    assert result.exit_code == 0, result.output
    assert "0 failed; repair cost 0" in result.stdout.splitlines()[-1]


@pytest.mark.parametrize(
    ("expect", "cost", "shown"),
    [
        ("{frames: [{city: Goa}, {city: Bali}, {city: Leh}]}", 2, "create a frame; set city to Leh"),
        ("{current: 0}", 1, "make frame 0 active"),
        ("{refs: [0]}", 1, "point ref at frame 0"),
        ("{frames: [{city: Bali}, {city: Goa}], current: 0}", 0, "only the order of the frames differs"),
        ("{status: matched}", 0, "+ status: created"),
        ("{shared: {name: Sam}}", 0, "- shared: {name: Sam}"),
        ("{question: {slot: city}}", 0, "+ question: null"),
        ("{frames: [{city: Goa}, {ctiy: Bali}]}", 2, "Did you mean 'city'?"),
    ],
)
def test_a_failure_shows_its_repair_or_its_diff(frames_cli, write, expect, cost, shown):
    path = write(after_goa_and_bali(expect))
    result = frames_cli("test", path)
    assert result.exit_code == 1
    assert shown in result.stdout and f"{path}, line 3" in result.stdout
    result = frames_cli("test", path, "--json")
    (line,) = json_lines(result)
    assert (result.exit_code, line["conversation"], line["passed"], line["repair_cost"]) == (1, "a", False, cost)


def test_spelling_and_empty_slots_do_not_fail(frames_cli, write):
    assert (
        frames_cli("test", write(after_goa_and_bali("{frames: [{city: GOA, budget: }, {city: bali}]}"))).exit_code == 0
    )


def test_the_replay_goes_on_from_the_observed_frames_and_costs_add_up(write):
    turns = f"{{{GOA}, expect: {{frames: [{{city: Leh}}]}}}}, "
    turns += f"{{{BALI}, expect: {{frames: [{{city: Leh}}, {{city: Bali}}]}}}}"
    source = read_conversations(write(f"- {{name: a, turns: [{turns}]}}"))
    result = check_conversation(FrameTracker.from_domain(source.domain), source.conversations[0])
    assert [turn.repair_cost for turn in result.turns] == [1, 1]
    assert result.repair_cost == 2


def test_it_ends_with_counts_by_intent_and_outcome(frames_cli, write):
    path = write(after_goa_and_bali("{current: 0}") + after_goa_and_bali("{current: 1}"))
    assert [line.split() for line in frames_cli("test", path).stdout.splitlines()[-5:-2]] == [
        ["intent", "outcome", "passed", "failed", "unchecked"],
        ["inform", "created", "1", "1", "0"],
        ["inform", "matched", "0", "0", "2"],
    ]


def test_tags_choose_conversations_and_a_wrong_one_is_not_a_pass(frames_cli, write):
    path = write("".join(f"- {{name: {tag}, tags: [{tag}], turns: []}}\n" for tag in ("smoke", "slow", "other")))
    chosen = json_lines(frames_cli("test", path, "--tag", "smoke", "--tag", "slow", "--json"))
    assert [line["conversation"] for line in chosen] == ["smoke", "slow"]
    result = frames_cli("test", path, "--tag", "smok")
    assert result.exit_code == 1 and "Did you mean 'smoke'?" in result.output


def test_a_folder_without_conversations_is_not_a_pass(frames_cli, tmp_path):
    result = frames_cli("test", tmp_path)
    assert result.exit_code == 1 and "no conversation was found" in result.output


def test_control_codes_in_a_file_do_not_reach_the_terminal(frames_cli, write):
    path = write('- {name: "\\e[2J", turns: [{user: "\\e[31m", intent: greet, expect: {status: created}}]}')
    assert "\\x1b[31m (greet)" in frames_cli("test", path).stdout


@pytest.mark.parametrize("command", ["test", "track"])
def test_a_misspelt_name_gets_one_warning(frames_cli, write, command):
    path = write("- {name: a, turns: [{user: Goa, intent: Inform, entities: {citty: Goa, number: 1}}]}\n" * 2)
    result = frames_cli(command, path)
    assert result.exit_code == 0
    assert [line for line in result.output.splitlines() if "Warning" in line] == [
        f"Warning: {path}, line 3: The domain has no intent 'Inform'. Did you mean 'inform'?",
        f"Warning: {path}, line 3: The domain has no entity 'citty'. Did you mean 'city'?",
    ]


def test_a_run_is_recorded(frames_cli, write, tmp_path):
    frames_cli("test", write(after_goa_and_bali("{current: 0}")), "--db", tmp_path / "runs.db", "--name", "nightly")
    (run,) = read_runs(tmp_path / "runs.db")
    assert (run.name, run.kind, run.policy, run.metrics["repair cost"]) == ("nightly", "test", "rules", 1)
    assert read_transcripts(tmp_path / "runs.db", run)[0].results[1].problems == ["make frame 0 active"]


UNTIDY = f"""\
  # Málaga comes later.
  - name: a   # first
    tags: [x]
    turns:
      - &goa {{{GOA}, expect: {{current: 0, status: 'matched'}}}}
      - user: 'Bali'
        intent: inform
        entities: {{city: Bali}}
        expect:
          frames:
            - {{city: GOA}}  # as typed
            - city: Leh  # wrong
            - {{city: Rome}}  # too many
          current: 0  # wrong too

  - name: b
    turns:
      - {{{BALI}}}
      - *goa  # again
"""


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
def test_update_changes_the_failed_expectations_and_nothing_else(frames_cli, write, newline, encoding):
    path = write(UNTIDY)
    before = path.read_text(encoding="utf-8")
    path.write_bytes(before.replace("\n", newline).encode(encoding))
    result = frames_cli("test", path, "--update")
    assert result.exit_code == 0
    assert "-          current: 0  # wrong too\n" in result.stdout
    after = (
        before.replace("city: Leh", "city: Bali").replace("- {city: Rome}  ", "").replace("0  # wrong", "1  # wrong")
    )
    after = after.replace("- *goa", "- {<<: *goa, expect: {current: 1, status: created}}")
    assert path.read_bytes() == after.replace("\n", newline).encode(encoding)
    assert frames_cli("test", path).exit_code == 0


def test_update_keeps_to_the_tag_and_leaves_a_passing_file_alone(frames_cli, write):
    path = write(UNTIDY)
    frames_cli("test", path, "--update", "--tag", "x")
    assert [line["passed"] for line in json_lines(frames_cli("test", path, "--json"))] == [True, False]
    written = path.stat().st_ino
    frames_cli("test", path, "--update", "--tag", "x")
    assert path.stat().st_ino == written


def test_update_keeps_a_json_file_json_and_follows_a_link(frames_cli, write, tmp_path):
    turn = {"user": "Goa", "intent": "inform", "entities": {"city": "Goa"}, "expect": {"frames": [{"budget": 1}]}}
    (tmp_path / "real.json").write_text(
        json.dumps({"domain": "domain.yml", "conversations": [{"name": "a", "turns": [turn]}]})
    )
    (tmp_path / "link.json").symlink_to("real.json")
    frames_cli("test", tmp_path / "link.json", "--update")
    saved = json.loads((tmp_path / "real.json").read_text())
    assert saved["conversations"][0]["turns"][0]["expect"] == {"frames": [{"city": "Goa"}]}


@pytest.mark.parametrize("name", ["basics", "shop", "travel"])
def test_whatever_another_policy_does_can_be_accepted(frames_cli, tmp_path, name):
    shutil.copytree(TESTS / "conversations", tmp_path / "c")
    arguments = ("test", tmp_path / "c" / f"{name}.yml", "--policy", "stay")
    assert [frames_cli(*arguments, *more).exit_code for more in ((), ("--update",), ())] == [1, 0, 0]


def test_the_same_files_run_under_pytest(write, tmp_path):
    write(after_goa_and_bali("{current: 1}"), "good.yml")
    write(after_goa_and_bali("{current: 0}"), "bad.yml")
    (tmp_path / "test_talk.py").write_text(
        "from frames.evaluation import conversation_tests\n\ntest_conversations = conversation_tests('.')\n"
    )
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True)
    assert "1 failed, 1 passed" in done.stdout
    assert "test_conversations[bad: a]" in done.stdout and "repair (cost 1): make frame 0 active" in done.stdout


def test_a_version_1_file_still_holds_and_a_newer_one_is_refused(frames_cli, tmp_path):
    sample = TESTS / "formats/conversations-1.yml"
    assert [line["passed"] for line in json_lines(frames_cli("test", sample, "--json"))] == [True]
    (tmp_path / "new.yml").write_text(sample.read_text(encoding="utf-8").replace("version: 1", "version: 2"))
    result = frames_cli("test", tmp_path / "new.yml")
    assert result.exit_code == 1 and "Upgrade" in result.output
