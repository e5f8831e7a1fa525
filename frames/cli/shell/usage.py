"""The shell's commands, each with its arguments and its purpose. Arguments in [brackets] may be left out."""

BOT_TURNS = {
    "offer": ("{slot: value}, ...", "The bot offers these frames. Begin with 'from 4' for a second page."),
    "set": ("{slot: value}", "The bot sets slots of the active frame, or shared ones."),
    "ask": ("SLOT", "The bot asks for a slot."),
    "show": ("COLLECTION | N...", "The bot lists a collection, or these frames. This takes 'from 4' too."),
    "add": ("COLLECTION {slot: value}, ...", "The bot adds frames to a collection."),
    "clear": ("COLLECTION", "The bot empties a collection."),
    "edit": ("EDIT", "The bot edits frames: set N {...}, delete N, switch N."),
}
COMMANDS = {
    **BOT_TURNS,
    "frames": ("", "Show the frames."),
    "turns": ("", "List the turns so far."),
    "explain": ("", "Say why the last message went to its frame."),
    "slots": ("", "List the slots and their settings."),
    "aliases": ("", "List the other names of values."),
    "intents": ("", "List the intents and their settings."),
    "collections": ("", "List the collections and their settings."),
    "catalogue": ("[ITEM]", "List what the catalogue allows, for all items or for those with this in their name."),
    "meant": ("N... | new | none", "Take the last message again, as meaning these frames."),
    "fix": ("EDIT", "Put frames right: create [COLLECTION] {...}, set N {...}, delete N, switch N, ref N."),
    "cost": ("", "Show the repair for each turn that was put right."),
    "accept": ("[MEANING]", "Add the last message to the phrase file, as meaning its frame."),
    "cache": ("", "Show the share of messages that the phrase file answered."),
    "save": ("FILE NAME #TAG...", "Add the conversation to a file, as a test."),
    "undo": ("", "Take back the last message, bot turn or fix."),
    "reset": ("", "Start a new conversation."),
    "help": ("", "Show this list."),
    "quit": ("", "Leave. So does Ctrl-D."),
}
