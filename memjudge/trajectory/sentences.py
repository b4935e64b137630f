"""The one splitter of text into statements: sentences and list items."""

import re

#: Scripts that put no spaces between words, as ranges for a pattern: Thai to Burmese, Khmer, kana and Han.
UNSPACED = "\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"

_BULLET = re.compile(r"(?:[-*+•>]|#{1,6}|\(?\d{1,3}[.)])[ \t]+|[•·]")
# A full stop and any closing quotes; a CJK one, which needs no space; or a colon before "1)".
_END = re.compile(r"""[.!?]["'”’)\]*]{0,3}[ \t]+|[。！？]+[」』”）]?|:[ \t]+(?=1\) )""")  # noqa: RUF001
_ABBREVIATION = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|Gen|Col|Lt|Capt|Sgt|Rev|Gov|Sen|vs|cf|approx|e\.g|i\.e)"
    r"|(?<![\w'’])[A-HJ-Z])$"  # an initial, but not "I"  # noqa: RUF001
)
# These often end a sentence too, so what follows them decides.
_MAYBE_ABBREVIATION = re.compile(
    r"(?:\b(?:etc|Inc|Ltd|Co|Corp|No|Vol|Fig|al|ca?|pp?|[ap]\.m|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)|\.\.)$"
)
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


def sentences(text: str) -> list[str]:
    """Each is a substring of ``text``, without its bullet. Pieces with no letter or digit are left out."""
    found = []
    for line in text.splitlines():
        line = line.strip()
        start = _after_bullet(line, 0)
        for end in _END.finditer(line, start):
            if end.start() >= start and _ends_a_sentence(line, end):
                found.append(line[start : end.end()].strip())
                start = _after_bullet(line, end.end()) if _opens_an_item(line, end.end()) else end.end()
        found.append(line[start:].strip())
    return [piece for piece in found if _LETTER_OR_DIGIT.search(piece)]


def _after_bullet(line: str, start: int) -> int:
    bullet = _BULLET.match(line, start)
    return bullet.end() if bullet else start


def _opens_an_item(line: str, start: int) -> bool:
    """Within a line, "2) " opens a list item, whereas "42. " may be a whole sentence."""
    return ") " in line[start : start + 5]


def _ends_a_sentence(line: str, end: re.Match[str]) -> bool:
    following = line[end.end() : end.end() + 1]
    mark = end[0].rstrip()
    if len(mark) > 1:  # as in: "Why?" she asked.
        return not following.islower()
    if mark != ".":
        return True
    word_start = max(0, end.start() - 6)
    if _ABBREVIATION.search(line, word_start, end.start()):
        return False
    return following.isupper() or not _MAYBE_ABBREVIATION.search(line, word_start, end.start())
