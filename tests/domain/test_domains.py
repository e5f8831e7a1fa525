import json
import subprocess
import sys
from pathlib import Path

import pytest

from frames import FrameTracker, Message
from frames.rasa.stock import load_stock_domain

CONVERSATIONS = Path(__file__).parents[1] / "conversations"
GOOD = """\
intents:
  - yes
  - No
  - inform: &wish
      can_contain_frame_ref: true
  - choose: {<<: *wish, on_frame_match_failed: stay}
slots:
  शहर: {type: text, frame_slot: {aliases: {NO: [Norge]}}}
  name: {type: text}
"""


@pytest.fixture
def check(frames_cli, tmp_path):
    def run(content, *options):
        path = tmp_path / "domain.yml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return frames_cli("check", path, *options)

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_domain_reads_the_same_however_it_was_saved(check, encoding, newline):
    names = json.loads(check(GOOD.replace("\n", newline).encode(encoding), "--json").stdout)
    assert names["intents"] == ["yes", "No", "inform", "choose"]
    assert (names["slots"], names["frame_slots"]) == (["शहर", "name"], ["शहर"])


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("slots:\n  a:\n    frame_slots: true", "line 3: slot 'a' has the unknown key 'frame_slots'. Did you mean"),
        ("slots:\n  a: {frame_slot: {carryover: true}}", "Did you mean 'carry_over'?"),
        ("slots:\n  a: {frame_slot: true, carry_over: true}", "belongs inside 'frame_slot'"),
        ("slots:\n  a: {frame_slot: yes}", "Write true or false"),
        ("intents:\n- a: {can_contain_frame_refs: true}", "Did you mean 'can_contain_frame_ref'?"),
        ("intents:\n- a: {on_frame_ref_identified: swich}", "Did you mean 'switch'?"),
        ("intents:\n- a:\n  can_contain_frame_ref: true", "Indent them further"),
        ("intents:\n- a: {forget: [citty]}\nslots: {city: {}}", "Did you mean 'city'?"),
        ("frames: {max_frame: 3}", "Did you mean 'max_frames'?"),
        ("frames: {max_frames: 0}", "a whole number"),
        ("frames: {policy: ruls}", "Did you mean 'rules'?"),
        ("frames: {words: {ordinal: []}}", "Did you mean 'ordinals'?"),
        ("intents: [a]\nframe: {}", "Did you mean 'frames'?"),
        ("intents:\n- a: {on_frame_ambiguous: ask}", "no effect without 'can_contain_frame_ref"),
        ("slots:\n  a: {type: text, frame_slot: {exclusive: [[x, y]]}}", "no effect outside a list slot"),
        ("intents:\n- a: {can_contain_frame_ref: true, forget: [b]}\nslots: {b: {frame_slot: true}}", "carry over"),
        ("slots:\n  a: {frame_slot: {least: [best], most: [best]}}", "already under"),
        ("slots:\n  a: {}\n  a: {}", "line 3, column 3: 'a' is given twice"),
        ("slots:\n\ta: {}", "not tabs"),
        ("slots:\n  a: {type: List, frame_slot: true}", "Did you mean 'list'?"),
        ("slots:\u00a0\n  a: {}", "no-break space"),
        ("```yaml\nslots: {}\n```", "Remove the ``` lines"),
        ("slots: [a]", "must be a mapping"),
        ("", "is not a Rasa domain"),
        ("slots: {Málaga: {}}".encode("cp1252"), "Save the file as UTF-8"),
        (BOMB, "aliases expand past the limit"),
        ("slots: &a {b: *a}", "undefined alias"),
        pytest.param("slots: " + "[" * 100_000, "nesting", id="deep"),
        ("slots: " + "[" * 60 + "]" * 60, "nesting is deeper than the limit of 50"),
        pytest.param(b"#" * 32_000_001, "larger than the limit", id="large"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_remedy(check, content, message):
    result = check(content)
    assert result.exit_code == 1
    assert message in result.output and "domain.yml" in result.output


def test_a_domain_without_frame_slots_is_a_warning(check):
    result = check("intents: [greet]")
    assert result.exit_code == 0 and "Warning: The bot has no frame slots" in result.output


@pytest.mark.parametrize("path", sorted((CONVERSATIONS / "domains").iterdir()), ids=lambda path: path.name)
def test_good_domains_have_no_mistakes(frames_cli, path):
    lets_users_write_a_price = path.name == "lodges.yml"
    verdict = "No mistakes, but 1 warning.\n" if lets_users_write_a_price else "No mistakes found.\n"
    assert frames_cli("check", path).output.endswith(verdict)


def test_a_split_domain_keeps_its_settings_and_finds_its_words(tmp_path):
    folder = tmp_path / "domain"
    (folder / "more").mkdir(parents=True)
    (folder / "a.yml").write_text("intents: [pick]\nslots: {city: {frame_slot: true}}")
    (folder / "nlu.yml").write_text("nlu: []")
    (folder / "more" / "b.yaml").write_text(
        "frames: {words: de.yml}\nintents:\n- pick: {can_contain_frame_ref: true, on_frame_match_failed: stay}"
    )
    (tmp_path / "de.yml").write_text("ordinals: [[erste], [zweite]]")
    tracker = FrameTracker.from_domain(folder)
    store = tracker.bot_step(tracker.start(), create=[{"city": "Goa"}, {"city": "Leh"}]).store
    assert tracker.step(store, Message("pick", text="die Erste")).store.current["city"] == "Goa"
    assert "zweite" in load_stock_domain(folder)["slots"]["frame_settings"]["initial_value"]


def test_the_sample_domains_load(frames_cli, shared):
    folders = [folder for folder in (shared / "rasa-domains").iterdir() if folder.is_dir()]
    failures = {f.name: result.output for f in folders if (result := frames_cli("check", f)).exit_code}
    assert list(failures) == ["v1-covidflow-alias"] and len(folders) > 1
    assert "undefined alias *language" in failures["v1-covidflow-alias"]


def test_export_never_overwrites_a_file_of_the_users(frames_cli, tmp_path):
    (tmp_path / "domain.yml").write_text(GOOD, encoding="utf-8")
    assert frames_cli("export", tmp_path / "domain.yml", "--out", tmp_path).exit_code == 1
    assert (tmp_path / "domain.yml").read_text(encoding="utf-8") == GOOD
    for _ in range(2):
        assert frames_cli("export", tmp_path / "domain.yml", "--out", tmp_path / "out").exit_code == 0


def test_importing_frames_loads_nothing_heavy():
    code = "import sys, frames, frame_policies; print({'rasa_sdk', 'scipy', 'sklearn', 'numpy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
