"""The language of a Windows or Mac desktop. Windows sets no `LANG`, and a Mac's terminal not for every region."""

import sys
from contextlib import suppress
from pathlib import Path


def desktop_language() -> str:
    """A tag such as `de_CH`, or nothing."""
    if sys.platform == "win32":
        import ctypes
        import locale

        system = ctypes.windll.kernel32
        shown = locale.windows_locale.get(system.GetUserDefaultUILanguage(), "")
        # Windows speaks Germany's German in Switzerland too, so the regional format has to tell them apart.
        regional = locale.windows_locale.get(system.GetUserDefaultLCID() & 0xFFFF, "")
        return regional if regional[:2] == shown[:2] else shown
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, RuntimeError, ValueError, LookupError):
            preferences = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
            return str(preferences["AppleLanguages"][0])
    return ""
