"""Requests that need no room and store nothing. A server and a device answer them alike."""
