"""The limits that keep one client from spoiling the evening for the rest."""

MAX_LATER_KEYS = 16
MAX_NAME_LENGTH = 32
MAX_OPEN_REQUESTS = 8
MAX_SOCKETS_PER_DEVICE = 8
MAX_TURNS_IN_A_DEAL = 200
MAX_UNREAD_MESSAGES = 128
