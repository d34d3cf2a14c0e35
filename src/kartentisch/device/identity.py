"""Both of these are part of what a device has stored, and so never change."""

from typing import Final

from kartentisch.rooms import tokens

ID_PREFIX: Final = "local"
"""A server's ids have no `l` and no `o`, so a page can tell from an id where its room is."""

TOKEN: Final = "this-device-itself"
DEVICE: Final = tokens.digest(TOKEN)
"""Whoever holds the device holds all its seats and slates. So no token can be lost, and a backup needs none."""
