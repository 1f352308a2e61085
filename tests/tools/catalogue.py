"""Gathers every sentence into bot/language/messages.pot, and brings each language up to date.

python -m tests.tools.catalogue [LOCALE ...]    also starts a file for each new locale, such as "it"
"""

import re
import sys
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parents[2] / "bot"
TEMPLATE = SOURCE / "language" / "messages.pot"
# Babel fills these headers with made-up names and dates.
UNFILLED = re.compile(
    r'^"(Report-Msgid-Bugs-To|POT-Creation-Date|PO-Revision-Date|Last-Translator|Language-Team|'
    r"Generated-By): .*\n",
    re.MULTILINE,
)
KEYWORDS = {
    "say": (1,),
    "phrase": (1,),
    "say_n": (1, 2),
    "_plural": (1, 2),
    "pgettext": ((1, "c"), 2),
}


def gather():
    catalogue = Catalog(project="Backstab Fish")
    found = extract_from_dir(
        SOURCE, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _, message, comments, context in found:
        if message and all(message):
            place = [(Path(file).as_posix(), None)]
            catalogue.add(message, locations=place, auto_comments=comments, context=context)
    return catalogue


def template():
    """Without a header or line numbers, so that it changes only when a sentence does."""
    file = BytesIO()
    write_po(file, gather(), width=100, omit_header=True, sort_output=True, include_lineno=False)
    return file.getvalue().decode()


def read(file):
    with file.open("rb") as source:
        return read_po(source)


def update(file):
    catalogue = (
        read(file) if file.exists() else Catalog(file.stem, project="Backstab Fish", fuzzy=False)
    )
    catalogue.update(gather(), no_fuzzy_matching=True, update_creation_date=False)
    text = BytesIO()
    write_po(text, catalogue, 100, sort_output=True, ignore_obsolete=True, include_lineno=False)
    file.write_text(UNFILLED.sub("", text.getvalue().decode()), "utf-8")


if __name__ == "__main__":
    TEMPLATE.write_text(template(), "utf-8")
    for file in {
        *TEMPLATE.parent.glob("*.po"),
        *(TEMPLATE.with_name(f"{n}.po") for n in sys.argv[1:]),
    }:
        update(file)
