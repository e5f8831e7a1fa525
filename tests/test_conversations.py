import json
from pathlib import Path

import pytest

from frames.evaluation.conversations.checking import differences
from frames.evaluation.conversations.reading import read_conversations

FILES = sorted((Path(__file__).parent / "conversations").glob("*.yml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_expectation_holds_through_track(frames_cli, path):
    result = frames_cli("track", path, "--json")
    assert result.exit_code == 0, result.output
    # Before 8.2, click mixes the warnings into stdout.
    lines = (json.loads(line) for line in result.stdout.splitlines() if not line.startswith("Warning"))
    for conversation in read_conversations(path).conversations:
        for number, turn in enumerate(conversation.turns):
            line = next(lines)
            assert (line["conversation"], line["turn"]) == (conversation.name, number)
            whole = {
                key: value for key, value in turn.expect.items() if key not in ("meant", "collections", "question")
            }
            assert {key: line[key] for key in whole} == whole, turn.place
            assert not differences(line, turn.expect), turn.place
