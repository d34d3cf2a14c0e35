"""Rooms on the player's own device: in a web worker under Pyodide, behind the same routes as a server's.

`web/src/platform/device/` starts it, and `web/bundling/` packs it.
"""
