"""The made-up trips. A price is for one person, with travel from any city in India."""

import csv
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_type_hints

from .dates import MONTHS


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
class Trip:
    destination: str
    hotel: str
    stars: int
    nights: int
    price: int

    @property
    def place(self) -> Destination:
        return DESTINATIONS[self.destination]

    def slots(self) -> dict[str, Any]:
        return {**vars(self), "theme": self.place.theme}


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
TRIPS = _read("trips.csv", Trip)
if unknown := {trip.destination for trip in TRIPS} - DESTINATIONS.keys():
    raise ValueError(f"trips.csv goes to {', '.join(sorted(unknown))}, which destinations.csv must list too")
HOTELS = {trip.hotel: trip.destination for trip in TRIPS}


def trip_in(frame: Mapping[str, Any]) -> Trip | None:
    """The trip that a frame holds, or None if it holds only wishes."""
    held = frame.get("hotel"), frame.get("nights"), frame.get("price")
    return next((trip for trip in TRIPS if (trip.hotel, trip.nights, trip.price) == held), None)


def known_name(said: object, names: Iterable[str], likeness: float = 0.8) -> str | None:
    """The name meant by one in lower case, misspelt, or cut to its first word."""
    spellings = {spelling.lower(): name for name in names for spelling in (name.split()[0], name)}
    found = get_close_matches(str(said).lower()[:100], spellings, n=1, cutoff=likeness)
    return spellings[found[0]] if found else None
