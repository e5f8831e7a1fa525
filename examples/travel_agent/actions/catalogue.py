"""The made-up hotels. A price is for one person, with travel from any city in India."""

import csv
from difflib import get_close_matches
from pathlib import Path

from .dates import month_number

FACILITIES = {3: "wifi", 4: "wifi and a pool", 5: "wifi, a pool and a spa"}


def _rows(name: str, key: str) -> dict[str, dict[str, str]]:
    with Path(__file__).with_name(name).open(encoding="utf-8-sig", newline="") as file:
        return {row[key]: row for row in csv.DictReader(file, skipinitialspace=True)}


DESTINATIONS, HOTELS = _rows("destinations.csv", "destination"), _rows("hotels.csv", "hotel")


def is_open(place: str, month: int) -> bool:
    first, last = map(month_number, DESTINATIONS[place]["season"].split("-"))
    return (month - first) % 12 <= (last - first) % 12


def place_named(said: object) -> str:
    """The destination meant by a name in lower case or misspelt. Any other place keeps its name."""
    name = str(said)[:100].title()
    return next(iter(get_close_matches(name, DESTINATIONS, cutoff=0.8)), name)
