"""What Prometheus may read. No label names a table, a player or an address."""

from prometheus_client import Counter, Gauge, Histogram

ROOMS = Gauge("kartentisch_rooms", "Tables and slates in this node's memory")
SOCKETS = Gauge("kartentisch_sockets", "Open sockets")
MOVES = Counter("kartentisch_moves", "Moves stored by this node")
REFUSALS = Counter("kartentisch_refusals", "Refused requests and messages", ["code"])
BOT_FAILURES = Counter("kartentisch_bot_failures", "Bots that failed or overran")
THINKING = Histogram("kartentisch_bot_seconds", "Time for a bot's move, waiting for a thread included")
COMMITS = Histogram("kartentisch_commit_seconds", "Time for one commit of waiting entries")
