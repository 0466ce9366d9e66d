"""Texts that people paste but no reader takes, so that the refusal can say what they are."""

import re

# How each one begins, and the key of its message.
_BEGINNINGS = {
    r"(?i)SAVEFILE *:[0-9]+:Simon Tatham": "formats.tatham_save",
    r"(?i)(?:\w+ *= *)?(?:[a-z.]*array\()?[\[{(]\s*[\[{(]\s*['\"]?\S['\"]?[0-9.]*[\s,\]})]": (
        "formats.nested_list"
    ),
}


def find_refusal(text: str) -> str | None:
    """Return the key of the message that refuses `text`, or None if it is none of these."""
    text = text.lstrip().lstrip('"')
    return next((key for start, key in _BEGINNINGS.items() if re.match(start, text)), None)
