"""Converting between units. pint knows them; it takes half a second to load, so it waits until two units differ."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import Any

_CURRENCIES = {
    "USD": ("$", "us$", "usd", "dollar", "dollars", "bucks", "dolar", "dolares"),
    "EUR": ("€", "eur", "euro", "euros"),
    "GBP": ("£", "gbp", "pound", "pounds", "quid", "libras"),
    "INR": ("₹", "inr", "rs", "rupee", "rupees"),
    "JPY": ("¥", "jpy", "yen"),
}
_CODES = {name: code for code, names in _CURRENCIES.items() for name in names}
# Where people's spelling differs from pint's, or means something else there.
_SPELLINGS = {
    **{"night": "day", "noche": "day", "dia": "day", "hora": "hour", "minuto": "minute", "semana": "week"},
    **{"kilo": "kg", "gramo": "g", "litro": "l", "metro": "m", "kilometro": "km", "gig": "GB", "ltr": "l"},
}
_DATA_SIZE = re.compile(r"([kmgtp])(i?)b")


@lru_cache(maxsize=1024)
def rate(unit: str, other: str) -> float | None:
    """How many of `other` make one `unit`, or `None` if they measure different things. Currencies have no rate."""
    if _CODES.get(unit, unit.removesuffix("s")) == _CODES.get(other, other.removesuffix("s")):
        return 1
    if not (unit.isalpha() and other.isalpha()):
        return None
    import pint

    try:
        return float(_registry().convert(1.0, _spelt_for_pint(unit), _spelt_for_pint(other)))
    except pint.PintError:
        return None


def _spelt_for_pint(unit: str) -> str:
    if size := _DATA_SIZE.fullmatch(unit.removesuffix("s")):
        return f"{'k' if size[0] == 'kb' else size[1].upper()}{size[2]}B"
    return _SPELLINGS.get(unit.removesuffix("s"), unit)


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry()
