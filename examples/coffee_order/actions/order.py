"""The order is a collection of frames. Adding, changing, splitting and cancelling a drink need no code."""

from rasa_sdk import Action
from rasa_sdk.events import AllSlotsReset

from frames.rasa import ChangeRefused, read_message

PRICES = {
    "tea": 2.00,
    "espresso": 2.20,
    "americano": 2.80,
    "chai": 3.00,
    "hot chocolate": 3.20,
    "cappuccino": 3.40,
    "flat white": 3.50,
    "latte": 3.50,
    "mocha": 3.90,
}
CUPS = {"small": -0.50, "medium": 0, "large": 0.60}
SHOTS = {"single": 0, "double": 0.70}
FREE, OPTION_PRICE = {"whole milk", "sugar", "decaf", "iced", "extra hot"}, 0.40


def prices_of(drink: str) -> dict[str, float]:
    return {size: PRICES[drink] + extra for size, extra in (SHOTS if drink == "espresso" else CUPS).items()}


def price(frame) -> float:
    options = OPTION_PRICE * len(set(frame["options"] or ()) - FREE)
    return (prices_of(frame["drink"])[frame["size"]] + options) * frame["quantity"]


def line(frame) -> str:
    described = ", ".join([f"{frame['quantity']} x {frame['size']} {frame['drink']}", *(frame["options"] or [])])
    return f"{described}: ${price(frame):.2f}"


def on_the_menu(drink: str) -> str:
    return f"  {drink:14}" + ", ".join(f"{size} ${price:.2f}" for size, price in prices_of(drink).items())


def drinks_named(tracker) -> list[str]:
    return [drink for drink in read_message(tracker).values.get("drink", ()) if drink in PRICES]


class ActionCheckOrder(Action):
    """The bar has the last word. A refusal takes back the whole message, and ends the rule."""

    def name(self):
        return "action_check_order"

    def run(self, dispatcher, tracker, domain):
        if not tracker.frames.changes:
            return [ChangeRefused('That changes nothing in your order. Try "make it large" or "no oat milk".')]
        for drink in (change.after for change in tracker.frames.changes if change.after):
            if not drink["drink"]:
                return [ChangeRefused('Which drink would you like? Say "menu" to see what we have.')]
            if drink["quantity"] not in range(1, 21):
                return [ChangeRefused("We can make from 1 to 20 of a drink, so your order is as it was.")]
        return []


class ActionShowOrder(Action):
    def name(self):
        return "action_show_order"

    def run(self, dispatcher, tracker, domain):
        drinks = tracker.frames.collection("order")
        lines = ["Your order:", *(f"  - {line(drink)}" for drink in drinks), f"Total: ${sum(map(price, drinks)):.2f}"]
        dispatcher.utter_message(text="\n".join(lines) if drinks else "Your order is empty.")
        if drinks and tracker.get_intent_of_latest_message() == "check_out":
            if drinks_named(tracker):  # "that's all, and a tea" must not place the order without it
                dispatcher.utter_message(response="utter_not_placed")
                return []
            dispatcher.utter_message(response="utter_ready_soon")
            return [AllSlotsReset()]
        return []


class ActionExplainMiss(Action):
    def name(self):
        return "action_explain_miss"

    def run(self, dispatcher, tracker, domain):
        intent = tracker.get_intent_of_latest_message()
        what = " or ".join(f'"{words}"' for words in tracker.frames.failed)
        if intent == "point" and drinks_named(tracker):  # "how much is the chai?", before one is ordered
            return ActionMenu().run(dispatcher, tracker, domain)
        named, ordered = set(drinks_named(tracker)), {each["drink"] for each in tracker.frames.collection("order")}
        if tracker.frames.declined:
            response = "utter_unchanged"
        elif what and not (intent != "order" and named and named <= ordered):
            response = "utter_not_on_menu" if intent == "order" else "utter_no_match"
        else:
            response = "utter_nothing_to_undo" if intent == "undo" else "utter_not_sure"
        dispatcher.utter_message(response=response, what=what)
        return []


class ActionPoint(Action):
    """For "the latte" with no verb. It has become the active drink, so "make it large" can follow."""

    def name(self):
        return "action_point"

    def run(self, dispatcher, tracker, domain):
        frames = tracker.frames
        lines = [line(frames[idx]) for idx in frames.refs or [frames.current_idx] if frames[idx]["drink"]]
        question = "Would you like to change, repeat or cancel that?" if lines else "Your order is empty."
        dispatcher.utter_message(text="\n".join([*lines, question]))
        return []


class ActionMenu(Action):
    def name(self):
        return "action_menu"

    def run(self, dispatcher, tracker, domain):
        smallest = [{"drink": drink, "price": min(prices_of(drink).values())} for drink in PRICES]
        fitting = read_message(tracker).fitting(smallest)  # "anything under $3?"
        lines = map(on_the_menu, drinks_named(tracker) or [each["drink"] for each in fitting] or PRICES)
        extras = f"Options add ${OPTION_PRICE:.2f}, but {', '.join(sorted(FREE))} are free."
        dispatcher.utter_message(text="\n".join(["We have:", *lines, extras]))
        dispatcher.utter_message(response="utter_choices")
        return []
