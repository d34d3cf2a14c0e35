"""The server's routes, as far as a device can answer them, and a few of its own for its page alone."""

from kartentisch.device.router import Routes
from kartentisch.device.routes import backups, events, lookups, slates, tables

ROUTES = Routes([*tables.routes, *slates.routes, *events.routes, *lookups.routes, *backups.routes])
