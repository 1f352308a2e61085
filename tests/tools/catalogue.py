"""Gathers every sentence into bot/language/messages.pot: python -m tests.tools.catalogue"""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

SOURCE = Path(__file__).parents[2] / "bot"
TEMPLATE = SOURCE / "language" / "messages.pot"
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
    write_po(file, gather(), width=100, omit_header=True, sort_by_file=True, include_lineno=False)
    return file.getvalue().decode()


if __name__ == "__main__":
    TEMPLATE.write_text(template(), "utf-8")
