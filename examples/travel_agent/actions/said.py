"""What a message says about a trip, in the units of the catalogue."""

import re

from .catalogue import USUAL_NIGHTS, place_named
from .figures import WORDS, head_count, moved, whole_number


def has_cue(text: str, cue: str) -> bool:
    """Whether the text has one of these words. An intent without cues needs none."""
    return bool(re.search(rf"\b(?:{WORDS['cues'].get(cue, '')})", text, re.IGNORECASE))


def values_in(message, places: list[str], slot) -> dict:
    """The last value of each entity. `slot` gives the values that held before."""
    values, text = {entity: each[-1] for entity, each in message.values.items()}, message.text[:500]
    if len(dates := message.values.get("dates", ())) == 2 and has_cue(text, "leaving"):
        values["dates"] = " to ".join(dates)
    if dates and has_cue(text, "same_days") and (day := re.match(r"\d+", slot("dates") or "")):
        values["dates"] = f"{day[0]} {values['dates']}"
    if places:
        values["destination"] = places[-1]
    if (company := values.pop("company", None)) and not slot("travellers"):
        values.setdefault("travellers", company)  # "let me check with my wife" must not change a head count
    if step := values.pop("step", "").lower():
        values = _after_step(step, slot) | values
    amount = whole_number(values.pop("amount", None))
    limits = _budget(message, amount, head_count(values.get("travellers", slot("travellers")))) if amount else {}
    if slot("total") and slot("budget") and not amount and (people := head_count(values.get("travellers"))):
        limits["budget"] = slot("total") // people
    if comfort := _fewest_stars(message):
        limits |= {"stars": None, "comfort": comfort}
    elif "stars" in values:
        limits["comfort"] = None
    return values | _limits_by_clause(text, limits)


def places_in(message) -> list[str]:
    """Jaipur is no wish in "we got married in Jaipur, and are thinking of Kerala"."""
    past = " ".join(each for each in _clauses(message.text) if has_cue(each, "past")).lower()
    places = [place_named(each) for each in message.values.get("destination", ())]
    return [place for place in places if place.lower() not in past] or places


def _clauses(text: str) -> list[str]:
    return re.split(r"[,.;] |\bbut\b", text[:500])


def _budget(message, amount: int, people: int | None) -> dict:
    """It is for one person. "Over 20,000" sets only a floor."""
    ranges = [each for each in message.ranges if not each.unit.startswith("star")]
    total = amount if has_cue(message.text, "in_all") else None
    if not (sharing := people if total else 1):
        return {"unclear": 'How many of you share that amount? Say, for example, "50,000 in all for two".'}
    budget = amount // sharing if all(each.high for each in ranges) else None
    return {"budget": budget, "total": total, "floor": max([0, *(each.low or 0 for each in ranges)]) // sharing}


def _limits_by_clause(text: str, figures: dict) -> dict:
    """ "The pool doesn't matter, but wifi does" lifts one limit and sets another."""
    limits = dict(figures)
    for clause in _clauses(text):
        is_replaced = re.search(r"\d", text.replace(clause, ""))  # "forget the budget, make it 30,000"
        if not has_cue(clause, "lifting"):
            limits.update(("facility", each) for each in ("wifi", "pool", "spa") if has_cue(clause, each))
        elif not is_replaced or has_cue(clause, "no facility"):
            limits |= {slot: None for slot in WORDS["limits"] if has_cue(clause, f"no {slot}")}
    return limits


def _after_step(step: str, slot) -> dict:
    """Takes "one more night", "two fewer people" or "a week later"."""
    count = (whole_number(step) or 1) * (-1 if has_cue(step, "fewer") else 1)
    if has_cue(step, "moving"):
        return {"dates": moved(slot("dates"), count * (7 if "week" in step else 1)) or step}
    if re.search("night|nite|day", step):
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
