"""Numbers as people write them."""

import re

_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_NUMBERS = {word: number for number, word in enumerate(_WORDS)} | {"fifteen": 15, "twenty": 20, "thirty": 30}
_ONE_PERSON = {"me", "i", "myself", "alone", "solo", "own", "my", "our", "a", "an", "wife", "husband", "hubby"}
_AMOUNT = re.compile(r"(\d{1,9}(?:\.\d+)?) ?(k|thousand|grand|lakh)?")
_MULTIPLES = {"k": 1000, "thousand": 1000, "grand": 1000, "lakh": 100_000}


def read_amount(value: object) -> int | None:
    """15000 for "15,000", "15k" or "fifteen thousand"."""
    text = str(value).lower().replace(",", "")
    found = _AMOUNT.search(re.sub(r"[a-z]+", lambda word: str(_NUMBERS.get(word[0], word[0])), text))
    return round(float(found[1]) * _MULTIPLES.get(found[2], 1)) if found else None


def read_travellers(value: object) -> int | None:
    """3 for "three", "2 adults and a child", "me and two friends" or "with my parents"."""
    text = re.sub(r"\b(?:couple|both|parents|honeymoon)\b", "2", str(value).lower())
    counts = [
        _people_in(part)
        for part in re.split(r",|&|\+|\b(?:and|n|with|plus)\b|(?<=adults) |(?<=^me) ", text)
        if part.strip()
    ]
    if None in counts or not counts or re.search("star|night|day", text):
        return None
    speaker_left_out = re.match(r"with\b|my ", text) and not re.search(r"\b(?:me|i|myself)\b", text)
    return sum(counts) + bool(speaker_left_out)


def _people_in(part: str) -> int | None:
    words = re.findall(r"-?\d{1,9}|[a-z]+", part)
    if numbers := [_WORDS.index(w) if w in _WORDS else int(w) for w in words if w in _WORDS or not w.isalpha()]:
        return numbers[0]
    several = re.search(r"\b(?:\w{3,}s|family|children|few)\b", part)
    return 1 if _ONE_PERSON & set(words) and not several else None


def rupees(amount: int) -> str:
    return f"₹{amount:,}"
