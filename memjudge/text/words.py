"""The one reader of words, in any script."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

import regex
import Stemmer

#: Scripts that put no spaces between words, as ranges for a pattern: Thai to Burmese, Khmer, kana and Han.
UNSPACED = "\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"

# In those scripts each character counts as a word. Elsewhere, accents and vowel signs (\p{M}) and the
# joiners of Persian and Hindi belong to the word that they stand in.
_LETTER = rf"[[\p{{L}}\p{{N}}]--[{UNSPACED}]]"
_WORD = regex.compile(
    rf"[[{UNSPACED}]&&[\p{{L}}\p{{N}}]]\p{{M}}*|{_LETTER}(?:{_LETTER}|\p{{M}}|[\u200c\u200d](?=\p{{L}}))*",
    regex.V1,
)
# Splitting at ASCII's spaces and punctuation does the same for English, and is several times as fast.
_TO_SPACES = bytes(code if code > 127 or chr(code).isalnum() else ord(" ") for code in range(256))
_COMMON_WORDS = (
    "a an the and or but of to in on at by for from with as is are was were be been am has have had do does "
    "did i me my you your he him his she her it its we our they them their this that these those what which "
    "who when where how s t m ve ll d re will would can so just very really also about there"
)
COMMON = frozenset(_COMMON_WORDS.split())
_STEMMER = Stemmer.Stemmer("english")


def words(text: str) -> list[str]:
    """A text's words and numbers in order, in their own case."""
    pieces = (
        unicodedata.normalize("NFC", text).encode(errors="replace").translate(_TO_SPACES).decode().split()
    )
    if text.isascii():
        return pieces
    return [word for piece in pieces for word in ([piece] if piece.isascii() else _WORD.findall(piece))]


def content_words(text: str) -> list[str]:
    """Without the commonest words of English."""
    return [word for word in words(text) if word.lower() not in COMMON]


@lru_cache(maxsize=2**14)
def terms(text: str) -> tuple[str, ...]:
    """The stems of a text's content words."""
    return tuple(_STEMMER.stemWords([word.lower() for word in content_words(text)]))


def overlap(text: str, others: Iterable[str]) -> float:
    """The share of a text's terms that the others hold between them."""
    own = set(terms(text))
    return len(own.intersection(term for other in others for term in terms(other))) / max(len(own), 1)
