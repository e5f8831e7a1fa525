import re
import subprocess
import sys
from pathlib import Path

import pytest

from frames.cli.standin.examples import examples


def said_after(output, line):
    return output.split(f"you> {line}\n")[1].split("you> ")[0]


@pytest.fixture
def starter(frames_cli, tmp_path):
    assert frames_cli("init", tmp_path / "my bot", "--example", "coffee_order").exit_code == 0
    return tmp_path / "my bot"


@pytest.mark.slow
def test_the_demo_runs_in_a_folder_with_its_own_actions(tmp_path):
    (tmp_path / "actions").mkdir()
    (tmp_path / "actions" / "__init__.py").write_text("raise SystemExit('the wrong package')")
    lines = "\ufeffSikkim from Bengaluru\r\n\r\n2\r\nquit\r\nhello\r\n"
    done = subprocess.run(
        [sys.executable, "-m", "frames", "demo"], cwd=tmp_path, input=lines.encode(), capture_output=True
    )
    output = done.stdout.decode()
    assert (done.returncode, done.stderr) == (0, b"")
    assert "[2] Rumtek Retreat" in said_after(output, "Sikkim from Bengaluru")
    assert "*2  Sikkim       Rumtek Retreat" in said_after(output, "2")
    assert "hello" not in output


@pytest.mark.slow
def test_a_number_is_a_button_only_where_it_can_be_nothing_else(frames_cli):
    output = frames_cli("demo", input="Goa from Pune, 3 to 6 May\n3\nbook it\ntell me about the second one\n1\n").output
    assert "Mandovi Grand" in said_after(output, "3")
    assert "What name" in said_after(output, "1")


def test_bad_lines_do_not_end_the_chat(frames_cli):
    lines = ["a latte", "/ordr", "/order{", "[red]\x1b[2J", "x" * 200_000, "/show_order"]
    result = frames_cli("demo", "coffee_order", input="\n".join(lines))
    assert result.exit_code == 0
    for part in ("Did you mean 'order'?", "not a JSON object", "[red]\\x1b[2J", "longer than the limit"):
        assert part in result.output
    assert "1 x medium latte" in said_after(result.output, "/show_order")


def test_a_wrong_example_or_folder(frames_cli, tmp_path):
    assert "Did you mean 'coffee_order'?" in frames_cli("demo", "cofee-order").output
    assert "has no domain.yml" in frames_cli("demo", tmp_path).output
    result = frames_cli("init", tmp_path / "new", "--example", "travel")
    assert result.exit_code == 1 and "Did you mean 'travel_agent'?" in result.output
    assert not (tmp_path / "new").exists()


def test_init_writes_the_whole_example(frames_cli, tmp_path):
    assert frames_cli("init", tmp_path).exit_code == 0
    for name in ("config.yml", "endpoints.yml", "README.md", "data/nlu.yml", "actions/hotels.csv"):
        assert (tmp_path / name).read_bytes() == (examples()["travel_agent"] / name).read_bytes()
    assert not list(tmp_path.rglob("*.pyc"))


def test_init_overwrites_nothing(frames_cli, tmp_path):
    (tmp_path / "domain.yml").write_text("mine")
    result = frames_cli("init", tmp_path)
    assert result.exit_code == 1 and "already has domain.yml" in result.output
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("domain.yml", "mine")]
    assert "is a file" in frames_cli("init", tmp_path / "domain.yml").output


def test_the_demo_runs_an_edited_starter(frames_cli, starter):
    source = starter / "actions" / "order.py"
    source.write_text(source.read_text().replace('"latte": 3.50', '"latte": 99.00'))
    assert "Total: $99.00" in frames_cli("demo", starter, input="a latte\n").output


def test_a_failing_action_is_named_and_its_turn_undone(frames_cli, starter):
    source = starter / "actions" / "order.py"
    source.write_text(source.read_text().replace("drinks =", "1 / (len(tracker.frames) - 3); drinks ="))
    output = frames_cli("demo", starter, input="a latte\nand a tea\n/show_order\n").output
    assert "'action_show_order' failed (ZeroDivisionError" in output and "order.py" in output
    assert "Total: $3.50" in said_after(output, "/show_order")


def test_actions_that_cannot_be_imported(frames_cli, starter):
    (starter / "actions" / "more.py").write_text("import no_such_package")
    result = frames_cli("demo", starter)
    assert result.exit_code == 1 and "No module named 'no_such_package'" in result.output


@pytest.mark.parametrize(
    ("row", "problem"),
    [('Goa,Sea Inn,3,3,"9,000"', "hotels.csv, line 77: expected"), ("Mars,Red Inn,3,3,9", "goes to Mars")],
)
@pytest.mark.slow
def test_a_mistake_in_the_catalogue_is_named(frames_cli, tmp_path, row, problem):
    frames_cli("init", tmp_path)
    with (tmp_path / "actions" / "hotels.csv").open("a") as file:
        file.write(row)
    assert problem in frames_cli("demo", tmp_path).output


@pytest.mark.parametrize("page", ["README.md", "docs/demo.md"])
def test_the_transcripts_in_the_docs_are_real(frames_cli, page):
    """A transcript starts with `$ frames demo NAME`, or else is the default demo's. It may leave lines out."""
    text = (Path(__file__).parents[2] / page).read_text(encoding="utf-8")
    transcripts = [
        block.splitlines() for block in re.findall(r"```text\n(.*?)```", text, re.DOTALL) if "you> " in block
    ]
    assert transcripts
    for shown in transcripts:
        command = shown.pop(0).split()[2:] if shown[0].startswith("$ frames") else ["demo"]
        typed = "\n".join(line.removeprefix("you> ") for line in shown if line.startswith("you> "))
        printed = (line.rstrip() for line in frames_cli(*command, input=typed).output.splitlines())
        assert [line for line in shown if line not in printed] == []
