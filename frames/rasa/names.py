"""What we add to a bot's domain. Models and running conversations hold these names, so they never change."""

from ..offer import OFFER_SLOT as OFFER_SLOT

STATE_SLOT = "frame_state"
STATUS_SLOT = "frame_status"
SETTINGS_SLOT = "frame_settings"
# A custom session start copies slots in this order. Loading looks for unsaved offers after the state, so they go last.
OUR_SLOTS = (SETTINGS_SLOT, STATUS_SLOT, STATE_SLOT, OFFER_SLOT)

TRACK_ACTION = "action_track_frames"
ASK_ACTION = "action_ask_which_frame"
RESUME_ACTION = "action_resume_request"
REFUSE_ACTION = "action_explain_refusal"
FAILURE_ACTION = "action_explain_failure"
OUR_ACTIONS = (TRACK_ACTION, ASK_ACTION, RESUME_ACTION, REFUSE_ACTION, FAILURE_ACTION)

ASK_RESPONSE = "utter_ask_which_frame"
ASK_RESPONSE_FOR_SLOT = "utter_ask_which_{}"
REFUSE_RESPONSE = "utter_frame_refused"
CONFIRM_RESPONSE = "utter_frame_confirm"
CONFIRM_RESPONSES = (CONFIRM_RESPONSE, *(f"{CONFIRM_RESPONSE}_{verb}" for verb in ("add", "change", "remove")))
FAILURE_RESPONSE = "utter_frame_failed"

AMBIGUOUS, NO_MATCH, RESUME, REFUSED, FAILED = "ambiguous", "no_match", "resume", "refused", "failed"
STATUS_ACTIONS = {AMBIGUOUS: ASK_ACTION, RESUME: RESUME_ACTION, REFUSED: REFUSE_ACTION, FAILED: FAILURE_ACTION}
"""When a message leaves one of these in the status slot, its action runs in place of the bot's own rule."""
RASAS_OWN_INTENTS = ("restart", "back", "session_start")  # our rules would keep these from working

SLOT_TYPES_INSIDE_RASA = {
    SETTINGS_SLOT: "frames.rasa.inside.SettingsSlot",
    STATUS_SLOT: "frames.rasa.inside.StatusSlot",
    STATE_SLOT: "frames.rasa.inside.HiddenSlot",
    OFFER_SLOT: "frames.rasa.inside.HiddenSlot",
}
