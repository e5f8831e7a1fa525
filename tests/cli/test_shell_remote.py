import json
from pathlib import Path

import pytest

from frames.cli.shell.remote import Rasa


@pytest.fixture
def connect(frames_cli, tmp_path, monkeypatch):
    """Starts the shell on a bot whose settings have this `frames` section."""
    monkeypatch.chdir(tmp_path)
    Path("marker.py").write_text("open('RAN', 'w').close()\n")
    Path("note.yml").write_text("PRIVATE\n")

    def run(section, *options):
        settings = json.dumps({"version": 1, "slots": {"city": {"frame_slot": True}}, "frames": section})
        tracker = {"slots": {"frame_settings": section and settings}, "events": []}
        monkeypatch.setattr(Rasa, "_call", lambda self, path, body=None: tracker)
        return frames_cli("shell", *options, "--url", "http://127.0.0.1:5005", input="hello\n:frames")

    return run


@pytest.mark.parametrize("with_domain", [False, True])
@pytest.mark.parametrize(
    "section",
    [
        {"policy": "marker.py:X"},
        {"policy": "phrases", "policy_options": {"fallback": "marker:X"}},
        {"policy": "phrases=note.yml"},
        {"words": "note.yml"},
        {"catalogue": "note.yml"},
    ],
)
def test_a_server_chooses_no_code_and_no_file(connect, domains, section, with_domain):
    result = connect(section, *[domains / "travel.yml"] * with_domain)
    assert not Path("RAN").exists() and "PRIVATE" not in result.output
    if "policy" in section:
        assert result.exit_code == 0 and ("Warning" in result.output) != with_domain


def test_a_bot_without_frames_is_told_what_it_lacks(connect, domains):
    assert "Add FramesImporter" in connect(None).output
    assert "Add FramesImporter" in connect(None, domains / "travel.yml").output
