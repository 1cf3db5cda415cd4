"""The log as Markdown, for a person to read or search."""

import re
from datetime import UTC, datetime
from typing import Any

from bot.text import markdown, plain
from bot.text.render import escape
from rules.catalog import RULESETS
from rules.core.campaign import Campaign
from rules.core.events import ALL, Event
from rules.words import Moment, Person, Phrase, Value, say, verbatim
from storage.revisions import Revision

# What only Discord can show. A user's own `<` is escaped, so none of this is their text.
_TIME = re.compile(r"<t:(\d+):f> \(<t:\d+:R>\)")
_MENTION = re.compile(r"(?<!\\)<@(\d+)>")


class Logbook:
    def __init__(self, campaign: Campaign[Any]) -> None:
        self._campaign = campaign

    def title(self) -> str:
        campaign = self._campaign
        name = verbatim(campaign.name) if campaign.name else say("campaign-unnamed")
        intro = say("logbook-intro", ruleset=RULESETS[campaign.ruleset].name)
        return f"# {markdown(name)}\n\n{markdown(intro)}\n"

    def entry(self, step: Revision) -> str:
        command = "/" + step.kind.replace(".", " ")
        heading = say(
            "logbook-step",
            number=step.number,
            at=Moment(step.at),
            who=say("logbook-clock")
            if step.actor is None
            else say("logbook-by", who=self._who(step.actor), command=command),
            undone=step.undone,
        )
        lines = "".join(f"- {self._line(event)}\n" for event in step.record.events)
        return f"\n## {escape(plain(heading))}\n\n{lines}"

    def _line(self, event: Event) -> str:
        phrase = event.phrase if event.audience == ALL else self._secret(event)
        text = _MENTION.sub(lambda match: escape(plain(self._who(int(match[1])))), markdown(phrase))
        text = _TIME.sub(lambda match: plain(Moment(datetime.fromtimestamp(int(match[1]), UTC))), text)
        return text.replace("\n", "  \n  ")

    def _secret(self, event: Event) -> Phrase:
        kind, _, which = event.audience.partition(":")
        who = self._who(int(which)) if kind == "user" else which
        return say("logbook-secret", kind=kind, who=who, what=event.phrase)

    def _who(self, user: int) -> Value:
        if member := self._campaign.members.get(user):
            return member.name
        return say("the-gm") if user in self._campaign.gms else Person(user)
