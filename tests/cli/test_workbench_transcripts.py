import re
import shlex
import shutil
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent


def test_the_transcripts_in_the_manual_are_what_the_commands_print(frames_cli, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "tests/conversations", tmp_path / "tests/conversations")
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/workbench.md").read_text(encoding="utf-8")
    transcripts = re.findall(r"```console\n\$ frames (.*?)\n(.*?)```", page, re.DOTALL)
    assert len(transcripts) == 2
    for arguments, shown in transcripts:
        result = frames_cli(*shlex.split(arguments), input="\n".join(re.findall(r"^> (.*)", shown, re.MULTILINE)))
        assert [line.rstrip() for line in result.stdout.splitlines()] == shown.splitlines()
