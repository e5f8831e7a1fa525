"""The made-up hotels. A price is for one person, with travel from any city in India."""

import csv
import re
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import get_type_hints

from .dates import MONTHS

SIGHTS = "snow|tiger|rhino|elephant|leopard|rafting|yoga|backwater|houseboat|waterfall|cave|lake|coffee|tea|surf|coral"
FACILITIES = {3: "wifi", 4: "wifi and a pool", 5: "wifi, a pool and a spa"}


@dataclass(frozen=True)
class Destination:
    destination: str
    theme: str
    season: str
    known_for: str

    def is_open(self, month: int) -> bool:
        first, last = ([name[:3] for name in MONTHS].index(end) + 1 for end in self.season.split("-"))
        return (month - first) % 12 <= (last - first) % 12


@dataclass(frozen=True)
class Hotel:
    destination: str
    hotel: str
    stars: int
    travel: int
    per_night: int


def _read(name: str, record: type) -> list:
    """One record for each row of a file whose columns are the record's fields."""
    kinds = get_type_hints(record)
    with Path(__file__).with_name(name).open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="", skipinitialspace=True)
        try:
            return [record(*(kind(" ".join(row[field].split())) for field, kind in kinds.items())) for row in rows]
        except (KeyError, ValueError) as error:
            problem = f"{name}, line {rows.line_num}: expected the columns {','.join(kinds)}, with plain whole numbers"
            raise ValueError(problem) from error


DESTINATIONS = {place.destination: place for place in _read("destinations.csv", Destination)}
HOTELS = {hotel.hotel: hotel for hotel in _read("hotels.csv", Hotel)}
if unknown := {hotel.destination for hotel in HOTELS.values()} - DESTINATIONS.keys():
    raise ValueError(f"hotels.csv goes to {', '.join(sorted(unknown))}, which destinations.csv must list too")


def places_with(text: str) -> list[str]:
    """The destinations that are known for a sight in the text, such as tigers."""
    sights = re.findall(rf"\b(?:{SIGHTS})(?=s?\b)", text)
    return [name for name, place in DESTINATIONS.items() if any(sight in place.known_for for sight in sights)]


def hotels_in(text: str) -> list[Hotel]:
    """The hotels whose first word is in the text."""
    return [hotel for name, hotel in HOTELS.items() if name.split()[0].lower() in re.findall(r"\w+", text)]


def place_named(said: object, likeness: float = 0.8) -> str:
    """The destination meant by a name in lower case or misspelt. Any other place keeps its name."""
    name = str(said)[:100].title()
    alike = get_close_matches(name, [each for each in DESTINATIONS if each[0] == name[:1]], n=1, cutoff=likeness)
    return alike[0] if alike else name
