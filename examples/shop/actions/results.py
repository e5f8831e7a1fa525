"""Searching. Each result becomes a frame, so the user can pick it by name, description, price or position."""

import re
from operator import itemgetter

from rasa_sdk import Action
from rasa_sdk.events import SlotSet
from text_to_num import alpha2digit

from frames.rasa import FrameCreated, FramesShown, read_message

from .backend import PRODUCTS, STOCK

PAGE = 3
NARROWS = re.compile(r"^(?:just|only)\b|\b(?:these|those|them)\b", re.IGNORECASE)
WIDENS = re.compile(r"\b(?:everything|products?|things?)\b", re.IGNORECASE)
EXTREME = re.compile(r"\b(?:cheapest|(?:most|least) expensive)\b(?!.*\b(?:cart|basket|these|those))", re.IGNORECASE)
SORTED = re.compile(
    r"\b(?:sort|(?:order|rank)\w* .*by|\w+est (?:price )?first|expensive first|low to high|high to low)", re.I
)
DEAREST_FIRST = re.compile(r"(?:highest|dearest|most expensive)(?: price)? first|high\w* to low|descending", re.I)
TOO_DEAR = re.compile(r"\btoo (?:expensive|dear|pricey|much)|(?:over|out of) (?:my )?(?:budget|price)", re.I)
HOW_MANY = re.compile(r"\b(?:would|will|for|are|do) (\d\d?)\b(?! ?(?:inch|dollar|year|month))", re.I)
PRICE_OR_STOCK = re.compile(r"much|many|cost|price|cheap|expensive|stock|left", re.IGNORECASE)
DETAILS = "The {product} costs ${price}: {about}. We have {left} in stock."


def search(tracker):
    """After "laptops", "under 500" is about laptops, and "only under 500" about those that were found."""
    said, than = read_message(tracker), tracker.get_slot("described")
    is_another_kind = "category" in said.values or WIDENS.search(said.text)
    kind = None if is_another_kind else (than or {}).get("category") or tracker.get_slot("category")
    near = [each for each in PRODUCTS if each["category"] == kind]
    results = tracker.get_slot("found") if NARROWS.search(said.text) else []
    rest = [] if near and said.pointers else PRODUCTS  # no keyboard is a cheaper laptop
    return said.search(results, than) or said.search(near, than) or said.search(rest, than)


def offer_what_fits(dispatcher, found) -> list:
    if found and found.missing:
        dispatcher.utter_message(response="utter_closest", missing=" or ".join(f'"{word}"' for word in found.missing))
    return offer(dispatcher, found.records)


def offer(dispatcher, found: list[dict], seen: int = 0) -> list:
    """Show the page after the `seen` first results."""
    page = found[seen : seen + PAGE]
    if not page:
        dispatcher.utter_message(response="utter_no_more" if seen else "utter_nothing_found")
        return [] if seen else [FramesShown([])]
    lines = [f"{n}. {each['product']}, ${each['price']}: {each['about']}" for n, each in enumerate(page, seen + 1)]
    if left := len(found) - seen - len(page):
        lines.append(f'Say "more" for the other {left}.')
    dispatcher.utter_message(text="\n".join(lines))
    if only := found[0] if len(found) == 1 else None:
        dispatcher.utter_message(response="utter_offer_to_add")
    return [*map(FrameCreated, page), FramesShown(start=seen + 1), SlotSet("found", found), SlotSet("described", only)]


class ActionSearch(Action):
    def name(self):
        return "action_search"

    def run(self, dispatcher, tracker, domain):
        before, found = tracker.get_slot("found"), search(tracker)
        said, described = read_message(tracker), tracker.get_slot("described")
        to_sort = found.records if found.matched or said.values or said.ranges or not before else before
        if to_sort and SORTED.search(said.text):
            dearest_first = bool(DEAREST_FIRST.search(said.text))
            return offer(dispatcher, sorted(to_sort, key=itemgetter("price"), reverse=dearest_first))
        if TOO_DEAR.search(said.text) and described and not found:
            alike = (each for each in PRODUCTS if each["category"] == described["category"])
            return offer(dispatcher, [each for each in alike if each["price"] < described["price"]])
        is_new = found.matched or (found and found.records != before)
        if before and tracker.get_intent_of_latest_message() == "more" and not is_new:
            return offer(dispatcher, before, len(tracker.frames.lists[-1]))
        return offer_what_fits(dispatcher, found)


class ActionDescribe(Action):
    def name(self):
        return "action_describe"

    def run(self, dispatcher, tracker, domain):
        frames, said, found = tracker.frames, read_message(tracker), tracker.get_slot("found")
        meant = [frames[idx] for idx in frames.refs or [frames.current_idx] if frames[idx]["sku"] in STOCK]
        is_unclear = tracker.latest_message["intent"]["name"] == "nlu_fallback"
        if not meant or (is_unclear and frames.ref in (None, frames.current_idx)):
            if (fitting := search(tracker)).matched:
                return offer_what_fits(dispatcher, fitting)
            dispatcher.utter_message(response="utter_default")
            return []
        if EXTREME.search(said.text) and len(found) > len(frames.listed):
            return offer(dispatcher, search(tracker).records[:1])  # it may be on a later page
        dispatcher.utter_message(text="\n".join(DETAILS.format(**each, left=STOCK[each["sku"]]) for each in meant))
        if len(meant) == 1 and (count := HOW_MANY.search(alpha2digit(said.text[:500], "en", 0))):
            dispatcher.utter_message(text=f"{count[1]} would cost ${int(count[1]) * meant[0]['price']}.")
        elif tracker.get_intent_of_latest_message() == "ask_about" and not PRICE_OR_STOCK.search(said.text):
            dispatcher.utter_message(response="utter_no_more_details")
        return [SlotSet("described", dict(meant[0]))]
