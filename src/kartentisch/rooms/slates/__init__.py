"""Slates for tables with real cards: stored, shared with followers, and handed from scribe to scribe."""
