"""Text files as editors really save them."""

import codecs


def encoding_of(start: bytes) -> str:
    """The encoding that a file's first bytes show: UTF-8 or UTF-16, with or without a BOM."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in start[:2]:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8-sig"
