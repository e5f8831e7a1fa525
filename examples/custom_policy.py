"""Two policies of your own. docs/policies.md takes them from here to a score, and into a bot.

python examples/custom_policy.py
frames benchmark frames.json --policy examples/custom_policy.py:MostValues --policy rules
"""

from frame_policies import FramePolicy, Prediction, Request, check_policy


class MostValues(FramePolicy):
    """One hook is enough: name a frame, or `len(frames)` for a new one, or `None` for no match."""

    def get_best_matching_frame_idx(self, frames, current_frame_idx, frame_intent, framed_entities):
        said = framed_entities.items()
        if frame_intent.states_wishes:
            active = frames[current_frame_idx]
            conflicts = any(active.is_set(slot) and active[slot] != value for slot, value in said)
            return len(frames) if conflicts else current_frame_idx
        free = [frame for frame in frames if frame.idx not in framed_entities.taken]
        held, idx = max(((sum(f[slot] == value for slot, value in said), f.idx) for f in free), default=(0, None))
        return idx if held or not said else None


class RecentlyUsed(FramePolicy):
    """`predict` also sees the text and the history, and gives probabilities, so the bot can ask when unsure."""

    def __init__(self, decay: float = 0.5):
        self.decay = decay

    def predict(self, request: Request) -> Prediction:
        frames, fits = request.frames, request.fits(approximate=True)
        if request.is_wish:
            idx = len(frames) if fits[frames.current_idx].conflicts else frames.current_idx
            return Prediction({idx: 1.0}, "a wish stays unless it conflicts")
        fitting = [
            idx
            for idx in reversed(frames.used)
            if not (fits[idx].conflicts or fits[idx].open or fits[idx].ruled_out or idx in request.values.taken)
        ]
        weights = {idx: self.decay**rank for rank, idx in enumerate(fitting)}
        total = sum(weights.values())
        return Prediction({idx: weight / total for idx, weight in weights.items()}, "recently used frames first")


if __name__ == "__main__":
    for policy in (MostValues, RecentlyUsed):
        check_policy(policy)
        print(f"{policy.__name__} keeps the contract.")
