import pytest

from frames import FrameCreated, InputError
from frames.quantities.comparing import number, restates, same
from frames.quantities.quantity import Moment
from frames.quantities.reading import is_unreadable, measure


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *(("Rs. 900", 900), ("Rs.1200", 1200), ("9,99 €", 9.99), ("1.200 €", 1200), ("1.200,50 EUR", 1200.5)),
        *(("USD 1,200.50", 1200.5), ("1 200 kr", 1200), ("CHF 1'200", 1200), ("$120/night", 120), ("4.125 km", 4.125)),
        *(("$1.2k", 1200), ("$1.5M", 1_500_000), ("-$5", -5), ("$-5", -5), ("-5 °C", -5), ("A-12", 12)),
        *(("1h 30m", 90), ("45 min", 45), ("2 hours", 120), ("PT2H30M", 150), ("500 m", 500), ("4.5/5", 4.5)),
        ({"amount": "12.50", "currency": "EUR"}, 12.5),
    ],
)
def test_amounts(written, value):
    assert number(written) == value


@pytest.mark.parametrize(
    ("written", "moment"),
    [
        ("5:00pm", Moment(minute=17 * 60)),
        ("9.10 PM", Moment(minute=21 * 60 + 10)),
        ("12 a.m.", Moment(minute=0)),
        ("March 6th", Moment(month=3, day=6)),
        ("25.06.2027", Moment(2027, 6, 25, None, 5)),
        ("Wed, 05 May 2027 09:00 GMT", Moment(2027, 5, 5, 9 * 60, 3)),
    ],
)
def test_times_keep_only_the_parts_that_were_written(written, moment):
    assert measure(written) == moment


@pytest.mark.parametrize("written", ["$10 - $20", "9:00 - 17:00", "3-10 May", "05/06/2027", "31 Feb 2027"])
def test_a_value_with_two_readings_or_none_is_not_guessed(written):
    assert number(written) is None and is_unreadable(written)


def test_a_word_that_starts_like_a_currency_is_none():
    assert not measure("British wool, 100 g").is_money and measure("Br 100").is_money


def test_a_day_holds_its_times_and_a_time_without_a_zone_is_local():
    assert same("2027-05-05", "2027-05-05T09:30:00+02:00") and same("2027-05-05 09:30", "2027-05-05T09:30:00-07:00")
    assert not same("2027-05-05", "2027-05-06T00:00:00+02:00") and not same("2027-05-05T09:30", "2027-05-05T10:30")


@pytest.mark.parametrize(
    ("said", "held"), [("01234", "1234"), ("+4412", "4412"), ("1.10", "1.1"), ("2027-05-05T09:30", "2027-05-05")]
)
def test_values_that_match_may_still_differ_in_what_is_stored(said, held):
    assert same(said, held) and not restates(said, held) and not restates(held, said)


def test_a_huge_number_is_refused_for_its_digits():
    with pytest.raises(InputError, match="number of over 302 digits"):
        FrameCreated({"price": 10**400})
