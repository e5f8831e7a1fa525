import re
import shutil
from pathlib import Path

import pytest
from attrs import evolve

from frames.domain.parser import load_settings

ROOT = Path(__file__).parents[2]
BEFORE = """\
version: "3.1"

# For the whole bot
frames:
  policy_options:  # for later
    url: ${URL}
  collections:
    # what is bought
    cart: {count: quantity}

intents:
  - greet  # stays
  # Finding things
  - search: &finding
      can_contain_frame_ref: true  # a new frame
      searches: true
  - more: *finding
  - add:
      use_entities: [quantity]  # Rasa's
      # never guess
      on_frame_ambiguous: ask
      can_contain_frame_ref: true
      on_frame_match_failed: stay
      on_frame_ref_identified: copy
      into: cart
  - again: {<<: *finding, use_entities: [], searches: false}

slots:
  product:
    type: text
    # the name
    frame_slot:
      aliases:
        "#1": [best]  # by sales
    mappings: []
  quantity: {frame_slot: true, initial_value: 1}  # how many

responses:
  utter_hi:
    - text: "Hi # there \\ud83d\\ude00"
"""
AFTER = """\
version: "3.1"

intents:
  - greet  # stays
  # Finding things
  - search
  - more
  - add:
      use_entities: [quantity]  # Rasa's
  - {again: {use_entities: []}}

slots:
  product:
    type: text
    mappings: []
  quantity: {initial_value: 1, type: any, mappings: []}  # how many

responses:
  utter_hi:
    - text: "Hi # there \\ud83d\\ude00"
"""
FILE = """\
# For the whole bot
version: 1

policy_options:  # for later
  url: ${URL}

collections:
  # what is bought
  cart: {count: quantity}

frame_slots:
  # the name
  product:
    aliases:
      "#1": [best]  # by sales
  quantity: {identifies: true}

roles:
  search: search  # a new frame
  more: search
  # never guess
  add: add
  again: wish
"""


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r")])
def test_the_settings_move_with_their_comments_and_the_rest_stays_as_typed(frames_cli, tmp_path, encoding, newline):
    domain = tmp_path / "domain.yml"
    domain.write_bytes(BEFORE.replace("\n", newline).encode(encoding))
    assert frames_cli("migrate", domain).exit_code == 0
    assert domain.read_bytes() == AFTER.replace("\n", newline).encode(encoding)
    assert (tmp_path / "frames.yml").read_text() == FILE
    assert "already" in frames_cli("migrate", domain).output


@pytest.mark.parametrize(
    "source",
    [
        *sorted((ROOT / "tests/conversations/domains").iterdir()),
        ROOT / "tests/real_rasa/bot/domain",
        ROOT / "examples/travel_agent/domain.yml",
    ],
    ids=lambda path: path.name,
)
def test_every_domain_here_keeps_its_meaning_and_its_comments(frames_cli, tmp_path, source):
    def comments():
        return sorted(c for path in tmp_path.rglob("*.yml") for c in re.findall("# .*", path.read_text("utf-8")))

    domain = tmp_path / source.name
    (shutil.copytree if source.is_dir() else shutil.copy)(source, domain)
    before, old_comments = load_settings(domain), comments()
    assert frames_cli("migrate", domain).exit_code == 0
    after = load_settings(domain)
    assert (tmp_path / "frames.yml").is_file() and comments() == old_comments
    assert evolve(after, catalogue=None, intents={}) == evolve(before, catalogue=None, intents={})
    assert [i.states_wishes for i in after.intents.values()] == [i.states_wishes for i in before.intents.values()]


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"domain.yml": "slots:\n  a: {frame_slot: {least: &x [b]}}\n  c: {values: *x}"}, "Write that part out"),
        ({"domain.yml": "slots: {a: {frame_slot: {lest: [b]}}}"}, "Did you mean 'least'"),
        ({"domain.yml": "intents: [greet]"}, "has no frame settings"),
        ({"domain.yml": BEFORE, "frames.yml": "mine: 1"}, "exists, and holds something else"),
    ],
)
def test_what_cannot_be_moved_changes_no_file(frames_cli, tmp_path, files, problem):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = frames_cli("migrate", tmp_path / "domain.yml")
    assert result.exit_code == 1 and problem in result.output
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_nothing_is_written_above_a_folder_that_is_no_part_of_a_bot(frames_cli, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "domain.yml").write_text(BEFORE)
    assert frames_cli("migrate", tmp_path / "mine").exit_code == 0
    assert list(tmp_path.rglob("frames.yml")) == [tmp_path / "mine" / "frames.yml"]
    assert load_settings(tmp_path / "mine").intent("add").into == "cart"


def test_a_domain_of_rasa_frames_gets_roles_of_the_right_kind(frames_cli, tmp_path):
    (tmp_path / "domain.yml").write_text(
        "intents: [{go: {can_contain_frame_ref: true, on_frame_match_failed: most_recent}}]\n"
        "slots: {city: {type: unfeaturized, frame_slot: true}}"
    )
    (tmp_path / "config.yml").touch()
    assert frames_cli("migrate", tmp_path).exit_code == 0
    assert "go: {role: select, on_frame_match_failed: most_recent" in (tmp_path / "frames.yml").read_text()
    assert "need a version 3 'type' and 'mappings' on these slots: city" in frames_cli("check", tmp_path).output


def test_check_says_which_of_rasas_commands_the_older_spelling_breaks(frames_cli):
    assert "`rasa test nlu`" in frames_cli("check", ROOT / "examples/travel_agent").output
    assert "Note" not in frames_cli("check", ROOT / "examples/shop").output
