"""The order is `tracker.frames`. Adding, changing, repeating, cancelling and refusing a drink need no code."""

from rasa_sdk import Action
from rasa_sdk.events import AllSlotsReset, UserUtteranceReverted

PRICES = {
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
SIZES = {"small": -0.50, "large": 0.60, "double": 0.70}
FREE, OPTION_PRICE = {"whole milk", "sugar", "decaf", "iced"}, 0.40


def price(frame) -> float:
    options = OPTION_PRICE * len(set(frame["options"] or ()) - FREE)
    return (PRICES[frame["drink"]] + SIZES.get(frame["size"], 0) + options) * int(frame["quantity"])


def line(frame) -> str:
    described = ", ".join([f"{frame['quantity']} x {frame['size']} {frame['drink']}", *(frame["options"] or [])])
    return f"{described}: ${price(frame):.2f}"


class ActionShowOrder(Action):
    def name(self):
        return "action_show_order"

    def run(self, dispatcher, tracker, domain):
        drinks = [frame for frame in tracker.frames if not frame.is_empty]
        if not all(frame["drink"] and str(frame["quantity"]) in map(str, range(1, 21)) for frame in drinks):
            dispatcher.utter_message(response="utter_which_drink")
            return [UserUtteranceReverted()]  # this takes the message's frames back too
        lines = ["Your order:", *(f"  - {line(drink)}" for drink in drinks), f"Total: ${sum(map(price, drinks)):.2f}"]
        dispatcher.utter_message(text="\n".join(lines) if drinks else "Your order is empty.")
        if drinks and tracker.get_intent_of_latest_message() == "check_out":
            dispatcher.utter_message(response="utter_ready_soon")
            return [AllSlotsReset()]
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
        lines = [f"  {drink:14}${price:.2f}" for drink, price in PRICES.items()]
        dispatcher.utter_message(text="\n".join(["We have:", *lines, "Ask for a size, a milk, a syrup or ice."]))
        return []


class ActionClearOrder(Action):
    def name(self):
        return "action_clear_order"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="I have cancelled the whole order.")
        return [AllSlotsReset()]
