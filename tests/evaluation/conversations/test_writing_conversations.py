from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frames import Message
from frames.domain.files import parse_yaml
from frames.domain.yaml_writing import flow
from frames.evaluation.conversations.reading import BotTurn, Conversation, UserTurn, read_conversations
from frames.evaluation.conversations.writing import format_conversations

CONVERSATIONS = Path(__file__).parents[2] / "conversations"
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@pytest.mark.parametrize("path", sorted(CONVERSATIONS.glob("*.yml")), ids=lambda path: path.stem)
def test_a_written_file_reads_back_the_same(path, tmp_path):
    source = read_conversations(path)
    (new := tmp_path / "copy.yml").write_text(format_conversations(new, source.domain, source.conversations), "utf-8")
    copy = read_conversations(new)
    assert copy.domain.resolve() == source.domain.resolve()
    assert copy.conversations == source.conversations


@settings(max_examples=150)
@given(VALUES | st.sampled_from(["no", "1e3", "0o7", "<<", "a: b", "a #b", "- a", "~", "", "a\n\nb", "\u2028", "a?"]))
def test_any_value_is_written_on_one_line_and_reads_back(value):
    text = flow(value)
    assert len(text.splitlines()) == 1
    assert parse_yaml(f"a: {text}\nb: {{c: {text}}}", "x") == {"a": value, "b": {"c": value}}


def test_short_turns_take_one_line_and_long_ones_a_line_for_each_frame():
    frames = [{"city": "Thiruvananthapuram", "budget": budget} for budget in (1, 2, 3)]
    turns = (
        UserTurn(Message("inform", {"city": "Goa"}, "Goa, please"), {"status": "matched", "current": 0}),
        BotTurn(ask="budget", expect={"frames": frames}),
    )
    text = format_conversations(Path("a.yml"), Path("domain.yml"), [Conversation("a", turns, ("b",))], "Made up.")
    assert text.splitlines() == [
        "# Made up.",
        "version: 1",
        "domain: domain.yml",
        "conversations:",
        "  - name: a",
        "    tags: [b]",
        "    turns:",
        '      - {user: "Goa, please", intent: inform, entities: {city: Goa}, expect: {current: 0, status: matched}}',
        "      - bot: {ask: budget}",
        "        expect:",
        "          frames:",
        *(f"            - {{city: Thiruvananthapuram, budget: {budget}}}" for budget in (1, 2, 3)),
    ]
