from tests.support.game import ANNE, BART, CORA, Game, offers, words

FLAGSHIPS = {"broadside": "sloop", "classic": "small-sailing-ship", "tactical": "sailing-ship"}
FAIR = (3, 4)  # a day's wind that changes nothing


def muster(ruleset="broadside", seed=0, encounters="off"):
    """Gull, with Anne as captain, Bart as deputy and Cora as crew."""
    game = Game(ruleset, seed)
    game.add(FLAGSHIPS[ruleset], "Gull")
    for user, role in ((ANNE, "captain"), (BART, "deputy"), (CORA, "crew")):
        game.join(user, role)
    game.do("campaign.settings", name="encounters", value=encounters)
    return game


def button(view, label):
    return next(offer.request for offer in offers(view) if words(offer.label).startswith(label))


def labels(view):
    return [words(offer.label) for offer in view.buttons]


def shown(game, kind, /, *, by, **arguments):
    """The view to which a move leads, having checked that the move itself changed nothing."""
    before = game.campaign
    played = game.do(kind, by=by, **arguments)
    assert (game.campaign, played.keys) == (before, [])
    return game.look(played.outcome.then, by=by)


def start_battle(game):
    game.add("sloop", "Vengeance", "enemy")
    game.do("combat.start")


def take_prize(game):
    """A second party ship, with no players aboard."""
    game.add("fluyt", "Magpie")
