"""The commands that work in a terminal."""
