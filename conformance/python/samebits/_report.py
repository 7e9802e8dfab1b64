"""What the functions of this package return and raise."""

import functools
import html
import json
from typing import Any, Literal


class Error(Exception):
    """Something could not be checked. A decoder that is wrong is no error: its report says so."""


class Report:
    """A verdict with its reasons. `str` gives them as text, and a notebook shows them as a page."""

    def __init__(self, exit_code: int, text: str, page: str | None, data: str) -> None:
        self._exit_code, self._text, self._page, self._data = exit_code, text, page, data

    @property
    def ok(self) -> bool:
        """Whether it was checked, and holds."""
        return self._exit_code == 0

    @property
    def status(self) -> Literal["holds", "fails", "unchecked"]:
        return "holds" if self.ok else "fails" if self._exit_code == 1 else "unchecked"

    @functools.cached_property
    def data(self) -> dict[str, Any]:
        """What the command prints with `--json`."""
        return dict(json.loads(self._data))

    def __bool__(self) -> bool:
        # Otherwise `assert samebits.check(fn)` could not fail.
        return self.ok

    def __repr__(self) -> str:
        return self._text.rstrip()

    def _repr_html_(self) -> str:
        if self._page is None:
            return f"<pre>{html.escape(str(self))}</pre>"
        # The frame keeps the page's styles out of the notebook.
        style = "width: 100%; height: 36rem; border: 0; resize: vertical"
        return f'<iframe sandbox style="{style}" srcdoc="{html.escape(self._page)}"></iframe>'
