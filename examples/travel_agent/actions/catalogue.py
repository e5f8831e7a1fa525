"""The made-up hotels. A price is for one person, with travel from any city in India."""

import csv
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from .dates import month_number

FACILITIES = {3: "wifi", 4: "wifi and a pool", 5: "wifi, a pool and a spa"}


def _rows(name: str, key: str, numbers: tuple[str, ...] = ()) -> dict[str, dict[str, Any]]:
    with Path(__file__).with_name(name).open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, restval="", skipinitialspace=True)
        try:
            return {
                row[key].strip(): {c: int(v) if c in numbers else v.strip() for c, v in row.items()} for row in rows
            }
        except (AttributeError, KeyError, ValueError) as error:
            raise ValueError(f"{name}, line {rows.line_num}: expected every column, and plain whole numbers") from error


DESTINATIONS = _rows("destinations.csv", "destination")
HOTELS = _rows("hotels.csv", "hotel", ("stars", "travel", "per_night"))
if unknown := {hotel["destination"] for hotel in HOTELS.values()} - DESTINATIONS.keys():
    raise ValueError(f"hotels.csv goes to {', '.join(sorted(unknown))}, which destinations.csv must list too")


def is_open(place: str, month: int) -> bool:
    first, last = map(month_number, DESTINATIONS[place]["season"].split("-"))
    return (month - first) % 12 <= (last - first) % 12


def place_named(said: object) -> str:
    """The destination meant by a name in lower case or misspelt. Any other place keeps its name."""
    name = str(said)[:100].title()
    return next(iter(get_close_matches(name, DESTINATIONS, cutoff=0.8)), name)
