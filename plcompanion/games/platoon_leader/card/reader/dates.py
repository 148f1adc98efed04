"""A scenario's time and date, as cards print them."""

import datetime
import re

from plcompanion.asl.months import MONTHS, month_number
from plcompanion.engine.basics.errors import BadInput
from plcompanion.engine.basics.spelling import fold

_YEAR = r"'?(?P<year>[0-9]{4}|[0-9]{2})"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
_NAME = r"(?P<month>[a-z]{3,9})"
_FORMS = (
    rf"{_DAY}[ ./-]+{_NAME}[ .,/-]+{_YEAR}",
    rf"{_NAME}[ .]+{_DAY}[ ,]+{_YEAR}",
    r"(?P<year>[0-9]{4})[./-](?P<month>[0-9]{1,2})[./-](?P<day>[0-9]{1,2})",
    rf"(?P<first>[0-9]{{1,2}})[./-](?P<second>[0-9]{{1,2}})[./-]{_YEAR}",
)
_LONGEST_TIME = 16


def time_and_date(text: str) -> tuple[str, datetime.date]:
    """ "dawn 5/20/41" is "Dawn", and the 20th of May."""
    for form in _FORMS:
        if found := re.fullmatch(rf"(?:(?P<time>.{{1,{_LONGEST_TIME}}}?),? )??{form}", fold(text)):
            return _time(found["time"] or ""), _date(text, found.groupdict())
    raise BadInput(f"{text!r} is not a time and date: write it like 'Dawn 20 May 1941' or '0600 7 Nov 1943'.")


def date_label(time: str, date: datetime.date) -> str:
    return f"{time} {date.day} {MONTHS[date.month - 1][:3]} {date.year}".lstrip()


def _time(text: str) -> str:
    if clock := re.fullmatch(r"([0-9]{1,2}):?([0-9]{2})(?: ?(?:h|hrs|hours)\.?)?", text):
        if int(clock[2]) > 59 or int(clock[1] + clock[2]) > 2400:
            raise BadInput(f"{text!r} is not a time of day: write one from 0000 to 2400.")
        return clock[1].zfill(2) + clock[2]
    return " ".join(word.upper() if word in ("am", "pm") else word.capitalize() for word in text.split())


def _date(text: str, parts: dict[str, str]) -> datetime.date:
    year = int(parts["year"]) + (1900 if len(parts["year"]) == 2 else 0)
    if "first" in parts:
        month, day = sorted((int(parts["first"]), int(parts["second"])))
        if 0 < month < day <= 12:
            readings = f"{day} {MONTHS[month - 1]} or {month} {MONTHS[day - 1]}"
            raise BadInput(f"{text!r} could be {readings}: write the month's name.")
    else:
        month = int(parts["month"]) if parts["month"].isdigit() else month_number(parts["month"])
        day = int(parts["day"])
    try:
        return datetime.date(year, month, day)
    except ValueError:
        raise BadInput(f"{text!r} is not in the calendar: check the day and the month.") from None
