"""What an operator can set, and the limits that keep one client from spoiling the evening for the rest."""

from dataclasses import dataclass

MAX_BODY_BYTES = 1024 * 1024
MAX_HINTS_WAITING = 128
MAX_LATER_KEYS = 16
MAX_MESSAGE_BYTES = 4096
MAX_NAME_LENGTH = 32
MAX_OPEN_REQUESTS = 8
MAX_REVIEWED_DEAL_STEPS = 600
MAX_REVIEWED_STEPS = 10_000
MAX_REVIEWS_WAITING = 32
MAX_SHEETS_WAITING = 8
MAX_SOCKETS_PER_DEVICE = 8
MAX_TURNS_IN_A_DEAL = 200
MAX_UNREAD_MESSAGES = 128


@dataclass(frozen=True)
class Settings:
    database: str
    host: str = "127.0.0.1"
    port: int = 3131
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    keep_days: float = 0
    tables_per_hour: int = 1000
    onlookers: int = 50
    moves_per_second: int = 100
    # The rest has no flag: these are the server's own patience, in seconds.
    idle_seconds: float = 60
    poll_seconds: float = 5
    think_seconds: float = 10
    dawdle_seconds: float = 60
    worker_idle_seconds: float = 300
