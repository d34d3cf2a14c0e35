"""A package, so that one Chromium can serve all of these tests and no others."""
