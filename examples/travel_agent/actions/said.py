"""What a message says about a trip, in the units of the catalogue."""

import re

from .catalogue import USUAL_NIGHTS
from .figures import WORDS, head_count, moved, whole_number


def has_cue(text: str, cue: str) -> bool:
    """Whether the text has one of these words. An intent without cues needs none."""
    return bool(re.search(rf"\b(?:{WORDS['cues'].get(cue, '')})", text, re.IGNORECASE))


def values_in(message, slot) -> dict:
    """The last value of each entity. `slot` gives the values that held before."""
    values, text = {entity: each[-1] for entity, each in message.values.items()}, message.text[:500]
    if len(dates := message.values.get("dates", ())) == 2 and has_cue(text, "leaving"):
        values["dates"] = " to ".join(dates)
    for facility in (each for each in ("wifi", "pool", "spa") if has_cue(text, each)):
        values["facility"] = facility
    if (company := values.pop("company", None)) and not slot("travellers"):
        values.setdefault("travellers", company)  # "let me check with my wife" must not change a head count
    if step := values.pop("step", "").lower():
        values = _after_step(step, slot) | values
    if amount := whole_number(values.pop("amount", None)):
        sharing = head_count(values.get("travellers", slot("travellers"))) if has_cue(text, "in_all") else 1
        if not sharing:
            values["unclear"] = 'How many of you share that amount? Say, for example, "50,000 in all for two".'
        elif all(each.high for each in message.ranges if not each.unit.startswith("star")):  # "over 20,000" is no limit
            values["budget"] = amount // sharing
    if comfort := _fewest_stars(message):
        values |= {"stars": None, "comfort": comfort}
    elif "stars" in values:
        values["comfort"] = None
    return values | dict.fromkeys(_limits_lifted(text))


def _limits_lifted(text: str) -> list[str]:
    """As the facility is in "the pool doesn't matter, but keep it under 20,000"."""
    clauses = [each for each in re.split(r"[,.;] |\bbut\b", text) if has_cue(each, "lifting")]
    lifted = [slot for slot in WORDS["limits"] for each in clauses if has_cue(each, f"no {slot}")]
    return [slot for slot in lifted if not re.search(r"(,|\bbut\b|\bto\b).*\d", text) or slot == "facility"]


def _after_step(step: str, slot) -> dict:
    """Takes "one more night", "two fewer people" or "a week later"."""
    count = (whole_number(step) or 1) * (-1 if has_cue(step, "fewer") else 1)
    if has_cue(step, "moving"):
        return {"dates": moved(slot("dates"), count * (7 if "week" in step else 1)) or step}
    if re.search("night|day", step):
        return {"nights": max(1, (whole_number(slot("nights")) or USUAL_NIGHTS) + count)}
    if slot("travellers"):
        return {"travellers": max(1, slot("travellers") + count)}
    return {"unclear": "How many people does that make?"}


def _fewest_stars(message) -> int | None:
    """4 for "four stars or better", "4 or 5 stars" and "no 3-star hotels"."""
    fewest = [int(each.low) for each in message.ranges if each.unit.startswith("star") and each.low]
    fewest += map(int, re.findall(r"\b([345])(?:[ -]?stars?)? ?(?:or|and|/) ?5[ -]?star", message.text[:500]))
    refused = () if "stars" in message.values else message.excluded.get("stars", ())
    return max([*fewest, *(4 for stars in refused if whole_number(stars) == 3)], default=None)


def grade_for(place: str, text: str) -> int | None:
    """The stars in "the best hotel in Goa or the 3-star in Bali". A single grade goes for every place."""
    parts = re.split(r",|\b(?:and|or|vs|versus|with|than|to|against)\b", text.lower())
    grades = {part: stars for part in parts for stars in (3, 4, 5) if has_cue(part, f"{stars} stars")}
    own = [stars for part, stars in grades.items() if place.lower()[:3] in part]
    return next(iter(own or grades.values()), None) if own or len(grades) == 1 else None
