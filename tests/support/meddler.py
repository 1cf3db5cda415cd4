"""People who try everything: any request, at any time, with arguments from autocomplete and from nowhere."""

import random
from typing import get_args

from bot.text import markdown
from rules import Refusal, Request, engine
from rules.catalog import RULESETS
from rules.engine.play import _table
from tests.support.game import ANNE, BART, CORA, GM, Game, offers, words

SECRET = "Zephyrine"
PEOPLE = (GM, GM, GM, ANNE, BART, CORA)
TOPICS = {
    "name": ("ship", "setting"),
    "near": ("ship",),
    "ships": (),
    "fallback": ("action", "course"),
    "what": ("morale-event",),
    "helm": ("stance",),
    "table": ("table", "weather-table"),
    "to": ("place",),
    **dict.fromkeys(("bearing", "heading", "wind_from"), ("compass",)),
}
WORDS = {
    "value": [
        "0",
        "1",
        "2",
        "5",
        "30",
        "on",
        "off",
        "in-turn",
        "together",
        "enemy",
        "party",
        "sunk",
        "afloat",
        "struck",
    ]
    + ["flee", "ram", "close", "2h", "d4", "table"],
    "amount": ["1", "2d6", "30", "200", "d4-9"],
    "role": ["captain", "deputy", "crew"],
    "outcome": ["captured", "repelled", "cast-off", "roll"],
    "hours": ["22-7", "off"],
    "worker": ["crew", "yard"],
    "waters": ["ocean", "coast", "river"],
    "note": ["port", "2", "hurry"],
}
NOISE = ["", " ", "0", "-1", "2 port 1", "Wasp", "Hornet", "ß∂ƒ", "9" * 30]
LEFT_OUT = ("campaign.end", "campaign.gm", "campaign.start", "combat.forecast")


class Meddler:
    def __init__(self, ruleset, seed):
        self.chooser = random.Random(seed)
        self.game = game = Game(ruleset, seed)
        table = _table(RULESETS[ruleset])
        self.kinds = {
            kind: move for kind, move in (table.moves | table.looks).items() if kind not in LEFT_OUT
        }
        types = list(RULESETS[ruleset].shipyard.types)
        while True:
            if not game.add(self.chooser.choice(types), "Gull").creature:
                break
            game.do("ship.remove", name="Gull")
        game.add(self.chooser.choice(types), "Vengeance", "enemy")
        self.secret = game.add(self.chooser.choice(types), SECRET, "enemy", hidden=True).id
        self.told = False
        game.join(ANNE, "captain")
        game.join(BART)
        self.offered = []

    def step(self):
        """Try one thing. It is carried out or refused in words, and tells no player of the hidden ship."""
        game, (user, request) = self.game, self._choose()
        knowing = self._knowing()
        try:
            if engine.is_look(request.kind):
                view = game.look(request, by=user)
                heard = [(user, words(view))]
            else:
                played = game.do(request, by=user)
                view = played.outcome.post
                heard = [(None, played.public), (None, words(played.outcome.pings))]
                heard += [
                    (each, words([e for e in played.outcome.events if game.campaign.viewer(each).hears(e)]))
                    for each in PEOPLE
                ]
                if played.outcome.then:
                    view = game.look(played.outcome.then, by=user)
                    heard.append((user, words(view)))
                self.told = self.told or "ship-revealed" in played.keys
        except Refusal as refusal:
            view, heard = None, [(user, markdown(refusal.phrase))]
        knowing |= self._knowing()
        self.told = self.told or bool(knowing - {GM})
        for hearer, text in heard:
            assert self.told or hearer in knowing or SECRET not in text, f"{request}: {text}"
        if view and offers(view):
            self.offered = [(user, offer.request) for offer in offers(view) if not offer.asks]
        return request

    def _knowing(self):
        campaign = self.game.campaign
        ship = campaign.ships.get(self.secret)
        return {GM} | {user for user in (None, *PEOPLE) if ship and campaign.viewer(user).sees(ship)}

    def _choose(self):
        chooser, campaign = self.chooser, self.game.campaign
        user, luck = chooser.choice(PEOPLE), chooser.random()
        if luck < 0.2 and self.offered:
            chosen = chooser.choice(self.offered)
            if chosen[1].kind in self.kinds:
                return chosen
        if luck < 0.3:
            return GM, Request("combat.resolve" if campaign.battle else "combat.start")
        if luck < 0.4:
            return user, Request("combat.orders" if campaign.battle else "campaign.desk")
        if luck < 0.42:
            self.game.wait(hours=chooser.choice((5, 24)))
        kind = chooser.choice(list(self.kinds))
        fields = self.kinds[kind].action.model_fields
        arguments = {
            name: self._argument(user, name, field)
            for name, field in fields.items()
            if field.is_required() or chooser.random() < 0.4
        }
        return user, Request(kind, arguments)

    def _argument(self, user, name, field):
        chooser, game = self.chooser, self.game
        types = (field.annotation, *get_args(field.annotation))
        if bool in types:
            return chooser.random() < 0.5
        if int in types:
            return chooser.choice(PEOPLE if name in ("player", "user") else (-1, 0, 1, 1, 2, 3, 5, 12, 150))
        known = [
            suggestion
            for topic in TOPICS.get(name, (name,))
            for suggestion in engine.suggest(game.campaign, game.actor(user), topic, "", game.now)
        ] + WORDS.get(name, [])
        return chooser.choice(known if known and chooser.random() < 0.9 else NOISE)
