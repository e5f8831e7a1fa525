import shutil
from pathlib import Path

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from frames import FrameTracker
from frames.cli.shell.prompt import ShellCompleter
from frames.cli.shell.session import Session
from frames.evaluation import read_conversations
from frames.evaluation.conversations.reading import BotTurn

DOMAIN = Path(__file__).parent.parent / "conversations/domains/travel.yml"
GOA = '/inform{"place": "Goa"}'
BALI = '/inform{"place": "Bali"}'
OFFERS = ":offer {hotel: Palm Court, price: 900}, {hotel: Reef Lodge, price: 600}, {hotel: Dune House, price: 1200}"
SAVE = ":save t.yml a test"


@pytest.fixture
def shell(frames_cli, tmp_path, monkeypatch):
    """Pipes lines into a shell in a folder that holds the travel domain."""
    shutil.copy(DOMAIN, tmp_path / "domain.yml")
    monkeypatch.chdir(tmp_path)
    return lambda *lines, options=(): frames_cli("shell", *options, input="\n".join(lines))


def saved_turns():
    return read_conversations("t.yml").conversations[-1].turns


def test_a_script_records_a_test_that_passes_and_fails_under_another_policy(shell, frames_cli):
    result = shell(GOA, OFFERS, '/select{"hotel": "reef"}', ":save tests/t.yml the reef's offer #smoke #offers")
    assert result.exit_code == 0 and "It passes." in result.stdout
    assert ["*2", "Goa", "Reef", "Lodge", "600"] in [line.split() for line in result.stdout.splitlines()]
    (test,) = read_conversations("tests/t.yml").conversations
    assert (test.name, test.tags) == ("the reef's offer", ("smoke", "offers"))
    assert frames_cli("test", "tests", "--tag", "smoke").exit_code == 0
    failed = frames_cli("test", "tests", "--policy", "rasa-frames")
    assert failed.exit_code == 1 and "repair (cost 1): make frame 2 active" in failed.stdout


def test_a_test_recorded_after_a_repair_passes_once_the_policy_is_right(shell, frames_cli):
    lines = [
        GOA,
        BALI,
        ":meant new",
        '/inform{"nights": 3}',
        '/switch_frame{"place": "Goa"}',
        ":meant 0",
        ":cost",
        SAVE,
    ]
    result = shell(*lines, options=["--policy", "stay"])
    assert "turn 3: repair (cost 1): make frame 0 active" in result.stdout and "fails from turn 1" in result.stdout
    assert frames_cli("test", "t.yml", "--policy", "stay").exit_code == 1
    assert frames_cli("test", "t.yml").exit_code == 0


def test_frames_can_be_edited_into_anything(shell):
    fixes = [
        ":fix create city: Leh",
        ":fix set 1 {city: null, stars: 4}",
        ":fix switch 2",
        ":fix ref 1",
        ":fix delete 0",
    ]
    assert "Repair cost: 4" in shell(GOA, BALI, *fixes, ":cost", SAVE).stdout
    expect = {"frames": [{"stars": 4}, {"city": "Leh"}], "current": 1, "refs": [0], "question": None}
    assert saved_turns()[-1].expect == expect


@pytest.mark.parametrize("fix", [":meant 3", ":fix switch 3"])
def test_a_wrong_turn_leaves_no_trace_in_what_back_means(shell, fix):
    shell(GOA, OFFERS, '/select{"mention": "1"}', ":set stars: 4", fix, "{user: go back, intent: select}", SAVE)
    assert [turn.expect.get("current") for turn in saved_turns()] == [0, None, 3, 0]


def test_undo_takes_back_turns_fixes_and_resets(shell):
    shell(GOA, BALI, ":fix delete 0", ":undo", ":reset", ":undo", ":ask nights", ":undo", SAVE)
    assert [turn.expect["frames"] for turn in saved_turns()] == [[{"city": "Goa"}], [{"city": "Goa"}, {"city": "Bali"}]]


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        (":slots", "least: cheaper, cheapest"),
        (":aliases", "Bangalore, BLR"),
        (":intents", "(no frame settings)"),
        (":explain", "outcome: switch: frame 0"),
        (":turns", "(inform, matched)"),
        (":help", ":save FILE NAME #TAG..."),
        ('/inform{"city": "Leh"}', "Did you mean 'place'?"),
        ('/inform{"plce": "Leh"}', "Did you mean 'place'?"),
        ('/inform{"place": "[bold]\\u001b[2J"}', "[bold]\\x1b[2J"),
        ("{user: from BLR, intent: inform, entities: [{entity: place, value: BLR, role: from}]}", "Bengaluru"),
    ],
)
def test_what_a_line_shows(shell, line, shown):
    result = shell(GOA, line)
    assert result.exit_code == 0 and shown in result.stdout and "\x1b" not in result.stdout


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("/infrm", "Did you mean 'inform'?"),
        ("/inform{place: Goa}", "is not a JSON object"),
        ("to Goa, please", "--nlu module:function"),
        ("{user: Goa, intnt: inform}", "Did you mean 'intent'?"),
        (":ofer {a: 1}", "Did you mean 'offer'?"),
        (":offer", "Write :offer {slot: value}"),
        (":offer {hotl: Palm}", "Did you mean 'hotel'?"),
        (":offer {price: 1,500}", "quote a value that holds a comma"),
        (":set {price", "is not slots with values"),
        (":ask night", "Did you mean 'nights'?"),
        (":meant 4", "frames 0 to 0"),
        (":fix switch -1", "is not a frame's number"),
        (":fix swich 0", "Did you mean 'switch'?"),
        (":save t.yml", "needs a file and a name"),
        (":save my test", "is not the name of a YAML file"),
        (":save domain.yml a", "is not a conversation file"),
        (":save domain.yml/t.yml a", "domain.yml/t.yml"),
    ],
)
def test_a_bad_line_is_explained_and_loses_nothing(shell, line, problem):
    result = shell(GOA, line, SAVE)
    assert result.exit_code == 1 and problem in result.output.partition("Error in line 2: ")[2]
    assert [turn.expect["frames"] for turn in saved_turns()] == [[{"city": "Goa"}]]
    assert Path("domain.yml").read_bytes() == DOMAIN.read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_script_saved_on_windows_works(shell, frames_cli, encoding):
    script = f'# a comment\r\n\r\n/inform{{"place": "Málaga"}}\r\n{SAVE}\r\n:quit\r\n:nonsense'
    assert frames_cli("shell", input=script.encode(encoding)).exit_code == 0
    assert saved_turns()[0].expect["frames"] == [{"city": "Málaga"}]


def test_a_script_in_an_old_encoding_is_not_misread(shell, frames_cli):
    result = frames_cli("shell", input=f'{GOA}\n/inform{{"place": "Málaga"}}\n{SAVE}\n'.encode("cp1252"))
    assert result.exit_code and "Line 2 of the script" in result.output and "UTF-8" in result.output
    assert not Path("t.yml").exists()


@pytest.mark.parametrize(
    "conversations",
    [
        "conversations:\r\n- name: old  # mine\r\n  turns: []\r\n  # to do\r\nnotes: kept",
        "conversations: []  # mine\r\n",
        "conversations:\r\n",
        "conversations: [{name: old}]\r\n",
    ],
)
def test_saving_adds_to_a_file_and_keeps_what_is_there(shell, conversations):
    Path("t.yml").write_bytes(f"# Trips\r\ndomain: ./domain.yml\r\n{conversations}".encode())
    assert shell(GOA, SAVE).exit_code == 0
    text = Path("t.yml").read_bytes().decode()
    assert "\n" not in text.replace("\r\n", "") and text.startswith("# Trips\r\ndomain: ./domain.yml\r\n")
    assert all(part in text for part in ("# mine", "# to do", "notes: kept", "name: old") if part in conversations)
    assert saved_turns()[0].message.text == GOA


def test_saving_again_replaces_only_this_conversations_own_test(shell):
    assert shell(GOA, SAVE, BALI, SAVE).exit_code == 0
    assert "already has a conversation named" in shell(GOA, SAVE).output
    assert [len(test.turns) for test in read_conversations("t.yml").conversations] == [2]
    assert "another domain" in shell(GOA, ":save t.yml other", options=[DOMAIN]).output


def test_plain_text_goes_through_a_given_function(shell):
    Path("shell_nlu.py").write_text(
        "def parse(text):\n"
        "    place = {'entity': 'place', 'value': text.split()[1], 'start': 3, 'end': len(text)}\n"
        "    return {'intent': {'name': 'inform'}, 'entities': [place]}\n"
    )
    result = shell("to Goa", "hm", SAVE, options=["--nlu", "shell_nlu:parse"])
    assert "The NLU shell_nlu:parse failed: IndexError" in result.output
    assert "entities: {place: Goa}" in Path("t.yml").read_text()
    assert "cannot be imported" in shell(options=["--nlu", "shell_nlu:prase"]).output


def test_plain_text_in_a_bots_folder_goes_through_an_nlu_trained_on_its_data(shell, tmp_path):
    Path("data").mkdir()
    Path("data/nlu.yml").write_text(
        "nlu:\n- intent: inform\n  examples: |\n    - a trip to [Goa](place)\n    - a trip to [Bali](place)\n"
        "- intent: switch_frame\n  examples: |\n    - go back\n    - back please\n"
    )
    shell("a trip to Goa", "a trip to Bali", "go back", SAVE, options=[tmp_path])
    assert [turn.expect["current"] for turn in saved_turns()] == [0, 1, 0]


@pytest.mark.parametrize("url", ["my-bot", "http://", "http://[", ""])
def test_a_url_must_be_a_servers_address(shell, url):
    assert "as http://HOST:PORT" in shell(options=["--url", url]).output


@pytest.mark.parametrize(
    ("line", "completed"),
    [
        (":ex", [":explain"]),
        ("/s", ["/switch_frame", "/select"]),
        ('/select{"ho', ['/select{"hotel": ']),
        ('/select{"price": 1, "hotel": "pa', ['/select{"price": 1, "hotel": "Palm Court"']),
        (":offer {ni", [":offer {nights: "]),
        (":set {origin: ", [':set {origin: "Bengaluru"']),
        (":fix sw", [":fix switch"]),
        (":ask ad", [":ask adults"]),
        ("to Go", []),
    ],
)
def test_completion(line, completed):
    session = Session(FrameTracker.from_domain(DOMAIN))
    session.take(BotTurn(create=({"hotel": "Palm Court"},)))
    found = ShellCompleter(session).get_completions(Document(line), CompleteEvent())
    assert [line[: len(line) + each.start_position] + each.text for each in found] == completed
