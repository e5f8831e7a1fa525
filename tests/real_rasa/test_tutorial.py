"""The tutorial's files make a bot that holds the tutorial's conversation."""

import re
import runpy
from pathlib import Path

import agents
import pytest

pytest.importorskip("rasa")

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")


def test_the_tutorial_ends_in_a_working_cart(tmp_path, frames_cli):
    for code, name in re.findall(r"^```\w+\n(# file: (\S+).*?)^```", PAGE, re.MULTILINE | re.DOTALL):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(code, encoding="utf-8")
    checked = frames_cli("check", tmp_path)
    assert checked.exit_code == 0 and "Warning" not in checked.output, checked.output
    defined = {
        name: value for path in tmp_path.glob("actions/*.py") for name, value in runpy.run_path(str(path)).items()
    }
    chat = agents.Chat(agents.load(agents.train(tmp_path), [defined["ActionSearch"], defined["ActionShowCart"]]))
    turns = re.findall(r"^you> (.*)\nbot> (.*)", PAGE, re.MULTILINE)
    assert len(turns) == 6
    assert [(said, chat.say(said)) for said, _ in turns] == turns
