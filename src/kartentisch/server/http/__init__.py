"""Rooms over HTTP and WebSockets."""
