"""The days that an English question speaks of."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta

_NAMES = "January February March April May June July August September October November December"
_MONTHS = {name: number for number, name in enumerate(_NAMES.split(), 1)}
_MONTHS |= {name[:3]: number for name, number in _MONTHS.items()} | {"Sept": 9}
_DAY = r"\d\d?(?:st|nd|rd|th)?\b"
_DATE = re.compile(
    rf"\b(?:(?P<part>(?i:early|mid|late))[ -]|(?P<day_before>{_DAY}) (?:of )?)?"
    rf"(?P<month>{'|'.join(_MONTHS)})\b(?! I\b)\.?"
    rf"(?: (?P<day_after>{_DAY})(?: ?(?:and|to|through|-|\u2013) ?(?P<last_day>{_DAY}))?)?"
    r"(?:,? (?P<year>20\d\d))?"
)
_ISO_DATE = re.compile(r"\b(20\d\d)-(0[1-9]|1[0-2])-(\d\d)\b")
_RANGE = re.compile(r"(?i)\b(?:between|from|through|to|until)\b")
_PARTS = {"early": (1, 12), "mid": (9, 22), "late": (19, 31), "": (1, 31)}
# How many days before the question each of these lies, at the most and at the least.
_RELATIVE = {
    "yesterday": (1, 1),
    "this week": (7, 0),
    "last week": (14, 1),
    "this month": (31, 0),
    "last month": (62, 1),
    "weeks ago": (45, 10),
}


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1


def periods(question: str, asked: date) -> list[Period]:
    """Each day or stretch that it names. "Between March and May" also gives the whole of that time."""
    found = [_period(match, asked) for match in _DATE.finditer(question)]
    for year, month, day in _ISO_DATE.findall(question):
        found.append(_within_month(int(year), int(month), int(day), int(day)))
    if len(found) > 1 and _RANGE.search(question):
        found.append(Period(min(period.first for period in found), max(period.last for period in found)))
    for words, (most, least) in _RELATIVE.items():
        if words in question.lower():
            found.append(Period(asked - timedelta(most), asked - timedelta(least)))
    return found


def _period(match: re.Match[str], asked: date) -> Period:
    month = _MONTHS[match["month"]]
    latest_year = asked.year if month <= asked.month else asked.year - 1
    year = int(match["year"] or latest_year)
    if day := match["day_after"] or match["day_before"]:
        first, last = sorted(int(text.rstrip("stndrh")) for text in (day, match["last_day"] or day))
    else:
        first, last = _PARTS[(match["part"] or "").lower()]
    return _within_month(year, month, first, last)


def _within_month(year: int, month: int, first: int, last: int) -> Period:
    length = monthrange(year, month)[1]
    return Period(*(date(year, month, min(max(day, 1), length)) for day in (first, last)))
