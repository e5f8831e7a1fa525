"""The demo's story in many wordings, for the stand-in and for real Rasa alike.

Run this file to count how many of the fresh paraphrases the stand-in gets right.
"""

from pathlib import Path


def stories(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [[message.strip() for message in line.split("|")] for line in lines if not line.startswith("#")]


def first_mistake(chat, story):
    """The first message that went wrong, with its reply, or None if Goa is being booked for the right dates."""
    replies = [chat.say(message) for message in story]
    expected = {
        0: ["Teesta View", "from Bengaluru"],
        -3: ["Goa", "Meghalaya", "13–16 Aug"],
        -2: ["living root bridges"],
        -1: ["Good choice! Goa"],
    }
    for turn, parts in expected.items():
        if not all(part in replies[turn] for part in parts):
            return story[turn], replies[turn]
    held = [chat.frames.current[slot] for slot in ("origin", "destination", "dates")]
    return None if held == ["Bengaluru", "Goa", "13–16 Aug"] else (story[-1], held)


class StandIn:
    """The stand-in, with the face of a conversation on real Rasa."""

    def __init__(self, bot):
        bot.say("/restart")
        self.bot, self.buttons = bot, {}

    def say(self, text):
        replies = self.bot.say(text)
        self.buttons = {title: payload for reply in replies for title, payload in reply.buttons}
        return "\n".join(reply.text for reply in replies)

    @property
    def frames(self):
        return self.bot.frames


if __name__ == "__main__":
    from frames.cli.standin.bot import Bot
    from frames.cli.standin.examples import examples

    bot = Bot(examples()["travel_agent"])
    results = [first_mistake(StandIn(bot), story) for story in stories("fresh_paraphrases.txt")]
    for message, reply in filter(None, results):
        print(f"{message!r} -> {reply!r}")
    print(f"{results.count(None)} of {len(results)} conversations were right at every turn.")
