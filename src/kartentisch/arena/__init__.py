"""Compares bots: every one sits in every seat over the same shuffles."""
