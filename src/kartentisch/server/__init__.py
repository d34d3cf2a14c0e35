"""The web app. Importing this package loads nothing; `command` is the way in."""
