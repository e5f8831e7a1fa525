"""The order is `tracker.frames`. Adding, repeating and cancelling a drink need no code."""

from rasa_sdk import Action
from rasa_sdk.events import AllSlotsReset, SlotSet, UserUtteranceReverted

DRINKS = {
    "americano": 2.80,
    "cappuccino": 3.40,
    "chai": 3.00,
    "espresso": 2.20,
    "flat white": 3.50,
    "hot chocolate": 3.20,
    "latte": 3.50,
    "mocha": 3.90,
    "tea": 2.00,
}
SIZES = {"small": -0.50, "medium": 0.00, "large": 0.60}
OPTIONS = {
    "oat milk": 0.40,
    "soy milk": 0.40,
    "almond milk": 0.40,
    "whole milk": 0.00,
    "extra shot": 0.70,
    "caramel": 0.50,
    "vanilla": 0.50,
    "whipped cream": 0.50,
    "sugar": 0.00,
    "decaf": 0.00,
    "iced": 0.00,
}


MOST_CUPS = 20
MENU = "\n".join(
    [
        "We have, in small, medium or large:",
        *(f"  {drink:14}${price:.2f}" for drink, price in DRINKS.items()),
        f"Options: {', '.join(OPTIONS)}.",
    ]
)


def price(frame) -> float:
    cup = DRINKS[frame["drink"]] + SIZES[frame["size"]] + sum(OPTIONS[option] for option in frame["options"] or [])
    return cup * int(frame["quantity"])


def line(frame) -> str:
    described = ", ".join([f"{frame['quantity']} x {frame['size']} {frame['drink']}", *(frame["options"] or [])])
    return f"{described}: ${price(frame):.2f}"


def read_back(frames) -> str:
    drinks = [frame for frame in frames if not frame.is_empty]
    lines = ["Your order:", *(f"  - {line(drink)}" for drink in drinks), f"Total: ${sum(map(price, drinks)):.2f}"]
    return "\n".join(lines) if drinks else "Your order is empty."


def on_the_menu(frame) -> bool:
    return (
        frame["drink"] in DRINKS
        and frame["size"] in SIZES
        and OPTIONS.keys() >= set(frame["options"] or [])
        and str(frame["quantity"]) in map(str, range(1, MOST_CUPS + 1))
    )


class ActionShowOrder(Action):
    def name(self):
        return "action_show_order"

    def run(self, dispatcher, tracker, domain):
        no_drink = tracker.latest_message["intent"]["name"] == "order" and not any(
            entity["entity"] == "drink" for entity in tracker.latest_message["entities"]
        )
        if no_drink or not all(frame.is_empty or on_the_menu(frame) for frame in tracker.frames):
            dispatcher.utter_message(text=f"Which drink, and how many (up to {MOST_CUPS})? {MENU}")
            return [UserUtteranceReverted()]  # this takes the message's frames back too
        dispatcher.utter_message(text=read_back(tracker.frames))
        return []


class ActionChange(Action):
    """The message has made its drink, or a copy of it, active. A reference never overwrites a value, so this does."""

    def name(self):
        return "action_change"

    def run(self, dispatcher, tracker, domain):
        frames, repeating = tracker.frames, tracker.latest_message["intent"]["name"] == "repeat"
        changes = {"quantity": 1} if repeating else {}
        for entity in tracker.latest_message["entities"]:
            slot = frames.slots.get("options" if entity["entity"] == "option" else entity["entity"])
            if slot and entity.get("role") == "new":
                value = slot.stored(entity["value"])
                held = changes.get(slot.name, frames.current[slot.name])
                changes[slot.name] = slot.collect(held, value) if slot.is_list else value
        if len(frames.refs) > 1:  # an action can edit only the active frame
            if changes and not repeating:
                dispatcher.utter_message(text='I change one drink at a time, as in "make the first one large".')
            return []
        return [SlotSet(name, value) for name, value in changes.items()]


class ActionPoint(Action):
    """For "the latte" with no verb. It has become the active drink, so "make it large" can follow."""

    def name(self):
        return "action_point"

    def run(self, dispatcher, tracker, domain):
        frames = tracker.frames
        if not on_the_menu(frames.current):
            dispatcher.utter_message(text=MENU)
            return [UserUtteranceReverted()]
        lines = [line(frames[idx]) for idx in frames.refs or [frames.current_idx]]
        dispatcher.utter_message(text="\n".join([*lines, "Would you like to change, repeat or cancel that?"]))
        return []


class ActionMenu(Action):
    def name(self):
        return "action_menu"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=MENU)
        return []


class ActionCheckOut(Action):
    def name(self):
        return "action_check_out"

    def run(self, dispatcher, tracker, domain):
        if tracker.frames.current.is_empty:
            dispatcher.utter_message(text="You haven't ordered anything yet. What can I get you?")
            return []
        dispatcher.utter_message(text=f"{read_back(tracker.frames)}\nThank you! It will be ready in five minutes.")
        return [AllSlotsReset()]


class ActionClearOrder(Action):
    def name(self):
        return "action_clear_order"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="I have cancelled the whole order.")
        return [AllSlotsReset()]
