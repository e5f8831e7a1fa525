import pytest

DOMAIN = """
slots:
  price: {type: float, frame_slot: true}
responses:
  utter_price:
    - text: "That is ${price}"
    - text: Welcome to ${SHOP}
"""


@pytest.fixture
def export(frames_cli, tmp_path):
    def export(domain):
        (tmp_path / "domain.yml").write_text(domain)
        return frames_cli("export", tmp_path / "domain.yml", "--out", tmp_path / "out")

    return export


def test_a_price_keeps_its_quotes_and_a_variable_stays_without(export, tmp_path):
    assert export(DOMAIN).exit_code == 0
    assert "- text: 'That is ${price}'\n  - text: Welcome to ${SHOP}\n" in (tmp_path / "out" / "domain.yml").read_text()


def test_an_export_needs_no_library_beside_rasa(export, tmp_path):
    assert "action server" in export(DOMAIN + "frames: {runs_in: rasa}").output
    assert "frames.rasa" not in (tmp_path / "out" / "domain.yml").read_text()


@pytest.mark.parametrize(
    ("domain", "problem"),
    [
        ("slots: {1: {frame_slot: true}}", "line 1: the slot name 1 is not text"),
        ("slots:\n  city:\n    frame_slot: true\n    initial_value: ${CITY}", "initial value of 'city'"),
    ],
)
def test_a_failed_export_names_the_cause_and_keeps_the_earlier_one(export, tmp_path, domain, problem):
    export(DOMAIN)
    earlier = {path: path.read_text() for path in (tmp_path / "out").iterdir()}
    result = export(domain)
    assert result.exit_code != 0 and problem in result.output
    assert {path: path.read_text() for path in (tmp_path / "out").iterdir()} == earlier


def test_an_emoji_may_be_escaped_in_two_halves_as_rasa_allows(export, tmp_path):
    assert export(DOMAIN + r'    - text: "Hi \ud83d\ude00"').exit_code == 0
    assert "Hi 😀" in (tmp_path / "out" / "domain.yml").read_text(encoding="utf-8")
