"""The sizes past which input is refused. docs/production.md lists them."""

VALUE_CHARACTERS = 100_000
TEXT_CHARACTERS = 100_000
STATE_CHARACTERS = 4_000_000
ENTITIES = 200
NESTING = 50
FILE_BYTES = 32_000_000
ALIAS_NODES = 1_000_000
MAX_FRAMES = 10_000
COLLECTION_FRAMES = 500
EXAMPLE_CHARACTERS = 200_000
BUTTONS = 3  # Messenger and WhatsApp take no more, and on Rasa each answer of a question has its own
LIST_NUMBERS = 100_000
