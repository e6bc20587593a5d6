"""Control characters, which a terminal that shows a saved story would obey."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


def without_controls(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)
