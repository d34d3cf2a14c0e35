"""Lessons: prepared deals with a teacher. They are the TOML files in `data/`; docs/lessons.md has the format."""
