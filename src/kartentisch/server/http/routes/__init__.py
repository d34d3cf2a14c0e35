"""The routes of `docs/routes.md`. Each is thin: it reads a request, and asks a table."""
