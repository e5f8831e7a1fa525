import pytest

from frames.quantities.comparing import near, number, same

MAY = {"from": "2027-05-03T00:00:00.000+05:30", "to": "2027-05-11T00:00:00.000+05:30"}


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Málaga", "MALAGA"),
        ("Ma\u0301laga", "Málaga"),
        ("Łódź", "lodz"),
        ("Straße", "STRASSE"),
        (" New\u00a0 York", "new york"),
        ("16", 16.0),
        ("1,500", 1500),
        ("1,50,000", "150 000"),
        ("१६", 16),
        ("2027-05-02T18:30:00Z", "2027-05-03T00:00:00.000+05:30"),
        (MAY, "2027-05-03"),
        ({"from": None, "to": "2027-05-11"}, "2020-01-01"),
        ({"value": "3", "unit": "Day"}, {"unit": "day", "value": 3}),
    ],
)
def test_the_same_value(a, b):
    assert same(a, b) and same(b, a)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (0, False),
        (1, True),
        ("", 0),
        ("1,5", 15),
        ("1e3", 1000),
        ("12345678901234567890", "12345678901234567891"),
        ("काम", "कम"),
        ("かき", "かぎ"),
        (MAY, "2027-05-11T00:00:00.000+05:30"),
    ],
)
def test_different_values(a, b):
    assert not same(a, b) and not same(b, a)


@pytest.mark.parametrize(
    ("said", "held", "expected"),
    [
        *((typo, "Dune House", True) for typo in ("Dune Huose", "Dune Hose", "Dunes House", "Tune House", "dune")),
        ("Dnue Huose", "Dune House", False),
        ("Austria", "Australia", False),
        ("cola", "chocolate", False),
        ("the", "The Grand", False),
        ("the grand", "Grand Hotel", True),
        ("Room 12", "Room 13", False),
        ("S", "M", False),
        ("東京", "東京ホテル", True),
        (630, 600, True),
        ("1,000", 950, True),
        (640, 600, False),
    ],
)
def test_near_misses(said, held, expected):
    assert near(said, held, frozenset({"the"})) is expected


def test_amounts_are_read_from_text_and_times_have_an_order():
    assert [number(value) for value in ("$1,200", "3 nights", {"value": 5}, "soon", True)] == [1200, 3, 5, None, None]
    assert number(MAY) < number("2027-05-04")
