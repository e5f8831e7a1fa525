import json
from pathlib import Path

import pytest
from fake_llm import FakeLlm, choosing

OFFERS = ":offer {hotel: Palm Court, price: 900}, {hotel: Reef Lodge, price: 600}, {hotel: Dune House, price: 1200}"
OTHERS = ":offer {hotel: Bay Inn, price: 500}, {hotel: Fort View, price: 800}, {hotel: Reef Lodge, price: 700}"
BANK = "{user: whichever won't break the bank, intent: select}"


@pytest.fixture
def shell(frames_cli, domains, tmp_path, monkeypatch):
    """Pipes lines into a shell whose policy is an empty phrase file, with these options."""
    monkeypatch.chdir(tmp_path)
    Path("phrases.yml").touch()

    def run(*lines, **options):
        section = json.dumps({"policy": "phrases", "policy_options": {"model": "phrases.yml", **options}})
        Path("domain.yml").write_text(f"{(domains / 'travel.yml').read_text()}frames: {section}\n")
        return frames_cli("shell", input="\n".join(lines))

    return run


def active_row(result):
    return [line.split() for line in result.stdout.splitlines() if line.strip().startswith("*")][-1][1:]


def test_an_accepted_answer_of_the_model_needs_no_model_next_time(shell):
    pytest.importorskip("httpx")
    with FakeLlm() as server:
        server.reply = choosing("c2", "least price")
        llm = {"fallback": "llm", "fallback_options": {"url": server.url, "model": "m"}}
        result = shell(OFFERS, BANK, ":accept", ":reset", OTHERS, BANK, ":cache", **llm)
        assert """"whichever won't break the bank" means least price.""" in result.stdout
        assert "answered 1 of 2 messages (50%). A language model was needed for 1." in result.stdout
        assert active_row(result) == active_row(shell(OTHERS, BANK, **llm)) == ["Bay", "Inn", "500"]
        assert len(server.requests) == 1


def test_a_reason_that_does_not_fit_the_choice_is_not_learned(shell):
    pytest.importorskip("httpx")
    with FakeLlm() as server:
        server.reply = choosing("c2", "most price")
        result = shell(OFFERS, BANK, ":accept", fallback="llm", fallback_options={"url": server.url, "model": "m"})
    assert "means least price or ordinal 2 or " in result.stdout and "most price" not in result.stdout


def test_without_a_reason_it_takes_a_second_example_to_settle_the_meaning(shell):
    assert "only where all of these agree" in shell(OFFERS, BANK, ":meant 2", ":accept").stdout
    assert "answered 1 of 1 message" in shell(OFFERS, BANK, ":cache").stdout
    result = shell(OTHERS, BANK, ":meant 1", ":accept")
    assert "means least price." in result.stdout and "answered 0 of 1 message" in result.stdout


def test_a_phrase_can_mean_a_value(shell):
    snorkel = "{user: where I can snorkel, intent: select}"
    assert shell(OFFERS, snorkel, ":meant 2", ":accept hotel: Reef Lodge").exit_code == 0
    assert active_row(shell(OTHERS, snorkel)) == ["Reef", "Lodge", "700"]
    assert "version: 2" in Path("phrases.yml").read_text()


@pytest.mark.parametrize(
    ("lines", "problem"),
    [
        ([BANK, ":accept"], "Name it with :meant first"),
        ([BANK, ":fix switch 2", ":accept"], "Name it with :meant first"),
        ([BANK, ":meant 2", ":accept most price"], "most price does not find the frame"),
        ([BANK, ":meant 2", ":accept cheapest"], "is not a pointer"),
        ([BANK, "{user: the second, intent: select}", ":accept"], "answers a question"),
        (['/select{"hotel": "Reef Lodge"}', ":accept"], "it is a payload"),
        (["{user: to Goa, intent: inform, entities: {place: Goa}}", ":accept"], "it is a wish"),
    ],
)
def test_what_cannot_be_accepted_is_explained(shell, lines, problem):
    result = shell(OFFERS, *lines)
    assert result.exit_code == 1 and problem in result.output and not Path("phrases.yml").read_text()


def test_accepting_needs_a_phrase_file(frames_cli, domains):
    result = frames_cli("shell", domains / "travel.yml", input="\n".join([OFFERS, BANK, ":meant 2", ":accept"]))
    assert "--policy phrases=FILE" in result.output
