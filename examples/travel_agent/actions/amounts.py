"""Numbers as people write them."""

import re

_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_AMOUNT = re.compile(r"(\d{1,9}(?:\.\d+)?) ?(k|thousand|grand|lakh)?")
_MULTIPLES = {"k": 1000, "thousand": 1000, "grand": 1000, "lakh": 100_000}


def read_amount(value: object) -> int | None:
    """15000 for "15,000" or "15k"."""
    found = _AMOUNT.search(str(value).lower().replace(",", ""))
    return round(float(found[1]) * _MULTIPLES.get(found[2], 1)) if found else None


def read_travellers(value: object) -> int | None:
    """3 for "three", "2 adults and a child" or "me and two friends"."""
    text = re.sub(r"\b(?:a|my) (?:kid|child|friend|wife|husband|partner|son|daughter)\b", "1", str(value).lower())
    words = re.findall(r"-?\d{1,9}|[a-z]+", text.replace("couple", "2").replace("both", "2"))
    numbers = [_WORDS.index(w) if w in _WORDS else int(w) for w in words if w in _WORDS or not w.isalpha()]
    if not numbers:
        return 1 if {"me", "myself", "alone", "solo"} & set(words) else None
    and_the_speaker = re.search(r"\b(?:me and|and me|and i|me plus)\b|^with\b", text)
    return sum(numbers) + bool(and_the_speaker)


def rupees(amount: int) -> str:
    return f"₹{amount:,}"
