"""What an operator can set, and the limits on requests and workers."""

from dataclasses import dataclass

from kartentisch.rooms.services import RoomSettings

MAX_BODY_BYTES = 1024 * 1024
MAX_HINTS_WAITING = 128
MAX_MESSAGE_BYTES = 4096
MAX_REVIEWS_WAITING = 32
MAX_SHEETS_WAITING = 8


@dataclass(frozen=True)
class Settings(RoomSettings):
    database: str
    host: str = "127.0.0.1"
    port: int = 3131
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    tables_per_hour: int = 1000
    moves_per_second: int = 100
    # The rest has no flag: these are the server's own patience, in seconds.
    think_seconds: float = 10
    worker_idle_seconds: float = 300
