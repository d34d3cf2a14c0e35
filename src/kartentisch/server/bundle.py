"""The web app as `web/` has been built into the package."""

import html
from pathlib import Path
from typing import Final

from kartentisch.core.problems import Problem

BUNDLE: Final = Path(__file__).parent / "static"
NOT_BUILT: Final = Problem("cli-not-built", "The web app has not been built. In the checkout, run `make run`.")


def page_at(address: str, bundle: Path = BUNDLE) -> str:
    """The page, for an address that ends in a slash. Messengers show its picture only from a whole address."""
    page = (bundle / "index.html").read_text(encoding="utf-8")
    return page.replace('content="preview.png"', f'content="{html.escape(address)}preview.png"')
