"""Choose and order the lines that report some events."""

from collections.abc import Iterable

from rules.core.events import Event
from rules.words import Phrase, say

DIGEST_LINES = 14


def report(events: Iterable[Event], *, digest: bool = False, leads_first: bool = True) -> tuple[Phrase, ...]:
    """Put the leads first, and drop headings with nothing beneath. A digest keeps only the latest news."""
    leads: list[Phrase] = []
    body: list[Event] = []
    for event in events:
        if event.weight == "lead" and leads_first:
            leads.append(event.phrase)
        elif not (digest and event.weight == "routine"):
            if event.weight == "heading" and body and body[-1].weight == "heading":
                body.pop()
            body.append(event)
    if body and body[-1].weight == "heading":
        body.pop()
    if not digest:
        return (*leads, *(event.phrase for event in body))
    return (*leads, *(event.phrase for event in _latest(body)), say("digest-rest"))


def _latest(body: list[Event]) -> list[Event]:
    """The last lines, under the heading that the first of them had."""
    earlier, latest = body[:-DIGEST_LINES], body[-DIGEST_LINES:]
    headings = [event for event in earlier if event.weight == "heading"]
    return [*headings[-1:], *latest] if latest and latest[0].weight != "heading" else latest
