"""Saying turns and notes as plain statements, which is what an entailment model was trained on.

Such a model does not know who "I" is, what day "yesterday" was, or whom "Lives in Graz" is about.
"""

import re
from collections.abc import Iterable
from datetime import datetime

from dateutil import parser
from dateutil.relativedelta import relativedelta

from memjudge.trajectory.windows import Excerpt, People, english

_USER = "the user"
_APOSTROPHE = "['\u2019]"
_FIRST = re.compile(
    rf"\b(?:(i)(?:{_APOSTROPHE}?(m|ve)|{_APOSTROPHE}(ll|d)| (am|have|do|don't))?|(my|mine)|me)\b", re.I
)
_SECOND = re.compile(
    rf"\b(?:(you)(?:{_APOSTROPHE}(re|ve)|{_APOSTROPHE}(ll|d)| (are|have))?|(yours?))\b", re.I
)
_THIRD_PERSON = {"m": "is", "am": "is", "re": "is", "are": "is", "ve": "has", "have": "has", "do": "does"}
_THIRD_PERSON |= {"don't": "doesn't", "ll": "will", "d": "would"}
_QUOTATION = re.compile('(["\u201c][^"\u201d]*["\u201d])')
_THE_USER = re.compile(r"\b(?:the )?user\b", re.I)

_ISO_DAY = re.compile(r"\b\d{4}-\d\d-\d\d\b")
_MONTHS = ["January", "February", "March", "April", "May", "June", "July", "August", "September"]
_MONTHS += ["October", "November", "December"]
_ONE = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10}
_DAYS_AWAY = {"day before yesterday": -2, "yesterday": -1, "last night": -1, "today": 0, "tonight": 0}
_DAYS_AWAY |= {"this morning": 0, "tomorrow": 1, "day after tomorrow": 2}
_UNIT = "day|week|month|year"
_COUNT = rf"\d\d?|{'|'.join(_COUNTS)}"
_RELATIVE = re.compile(
    rf"\b(?:(?P<day>{'|'.join(_DAYS_AWAY)})"
    r"|(?P<end>(?:last day|end) of )?(?P<which>last|this|next) "
    rf"(?P<unit>weekend|{_UNIT}|{'|'.join(_WEEKDAYS)}|(?-i:{'|'.join(_MONTHS)}))"
    rf"|(?P<count>{_COUNT}) (?P<units>{_UNIT})s? (?P<way>ago|from now)(?P<exactly> today)?"
    rf"|in (?P<ahead>{_COUNT}) (?P<units_ahead>{_UNIT})s)\b",
    re.I,
)


def as_statement(note: str, people: People) -> str:
    """A note with its subject named, its dates in words, and its full stop."""
    text = _ISO_DAY.sub(_in_words, english.without_lead_in(note))
    owner = _name(people.owner, people) if people.owner else "someone"
    if people.owner:
        text = _THE_USER.sub(lambda _: owner, text)
    if people.owner and not _THE_USER.search(note):  # there, "my" is in a quotation
        text = _in_third_person(_FIRST, text, owner)
    if english.calls_the_user_they(text, people):
        they, rest = text.split(" ", 1)
        text = f"{owner}'s {rest}" if they == "Their" else f"{owner} {rest}"
    elif english.lacks_a_subject(text, people):
        text = f"{owner} {text[0].lower()}{text[1:]}"
    elif people.owner and english.lacks_subject_and_verb(text):
        text = f"{owner} is {text[0].lower()}{text[1:]}"
    return _as_sentence(text)


def as_premise(excerpts: Iterable[Excerpt], people: People, claim: str) -> str:
    """What was said, with who said it. When it was said is told only beside a claim that names a date."""
    lines = []
    for excerpt in excerpts:
        if not excerpt.speaker:
            lines.append(_as_sentence(excerpt.text))
            continue
        text, day = excerpt.text, _day(excerpt.date) if english.NAMES_A_DATE.search(claim) else None
        if day:
            text = _RELATIVE.sub(lambda found: _with_date(found, day), text)  # noqa: B023
        when = f", on {_spelled(day)}" if day else ""
        said = as_said(Excerpt(text, excerpt.speaker, excerpt.listener), people)
        lines.append(f"{_as_sentence(_name(excerpt.speaker, people))[:-1]}{when}: {said}")
    return " ".join(lines)


def as_said(excerpt: Excerpt, people: People) -> str:
    """A turn's words, with "I" and "you" replaced by who is meant."""
    text = excerpt.text
    if excerpt.speaker:
        text = _in_third_person(_FIRST, text, _name(excerpt.speaker, people))
    if excerpt.listener:
        text = _in_third_person(_SECOND, text, _name(excerpt.listener, people))
    return _as_sentence(text)


def _name(speaker: str, people: People) -> str:
    if speaker.lower() in english.USERS:
        return people.user_name or _USER
    return f"the {speaker.lower()}" if speaker.lower() in english.ASSISTANTS else speaker


def _in_third_person(pronouns: re.Pattern[str], text: str, name: str) -> str:
    def named(found: re.Match[str]) -> str:
        verb = found[2] or found[3] or found[4]
        if verb:
            return f"{name} {_THIRD_PERSON[verb.lower()]}"
        return f"{name}'s" if found[5] else name

    # In a quotation, "I" is someone else. Every other piece is one.
    pieces = _QUOTATION.split(text)
    pieces[::2] = [pronouns.sub(named, piece) for piece in pieces[::2]]
    return "".join(pieces)


def _as_sentence(text: str) -> str:
    text = text.replace("**", "").strip()
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(tuple('.!?')) else '.'}"


def _day(date: str) -> datetime | None:
    try:
        # Without a year of its own, a date would be taken to be of this one.
        return parser.parse(date, fuzzy=True, ignoretz=True) if re.search(r"\d{4}", date) else None
    except (ValueError, OverflowError):
        return None


def _in_words(found: re.Match[str]) -> str:
    """As a premise has its dates."""
    day = _day(found[0])
    return _spelled(day) if day else found[0]


def _with_date(found: re.Match[str], day: datetime) -> str:
    """Such as "yesterday (9 March 2026)". The date is only as exact as the words are."""
    if found["day"]:
        unit, count = "day", _DAYS_AWAY[found["day"].lower()]
    elif number := found["count"] or found["ahead"]:
        unit = (found["units"] or found["units_ahead"]).lower()
        count = _COUNTS.get(number.lower()) or int(number)
        count *= -1 if (found["way"] or "").lower() == "ago" else 1
    else:
        unit, count = found["unit"].lower(), ["last", "this", "next"].index(found["which"].lower()) - 1

    if unit in _WEEKDAYS:
        ahead = (_WEEKDAYS.index(unit) - day.weekday()) % 7
        unit, count = "day", ahead - 7 if count < 0 else ahead or 7 * count
    elif unit.title() in _MONTHS:
        ahead = _MONTHS.index(unit.title()) + 1 - day.month  # in this year
        unit, count = "month", {-1: ahead % 12 - 12, 0: ahead, 1: ahead % 12 or 12}[count]
    then = day + _ONE[unit.removesuffix("end")] * count
    if found["end"] and unit == "month":
        unit, then = "day", then + relativedelta(day=31)
    parts_shown = 3 if found["exactly"] else {"day": 3, "year": 1}.get(unit, 2)
    return f"{found[0]} ({' '.join(_spelled(then).split()[-parts_shown:])})"


def _spelled(day: datetime) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"  # strftime's months follow the locale
