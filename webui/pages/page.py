"""What the server needs to know of a page in order to send it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Page:
    script: str
    """The module in `static/js/pages` that draws it."""
    title: str
    """In English. Its placeholders are filled from the page's details."""
    sheets: tuple[str, ...] = ()
    """Style sheets in `static/css`, besides those that every page has."""
    easy: bool = False
    """Children read it, so it is offered in easy Japanese too."""
    details: Callable[..., dict[str, Any]] | None = None
    """Given the values in the page's address, any further ones that its script needs."""
