"""Hosts `rooms` for many people: over HTTP and sockets, with an SQL store and worker processes."""
