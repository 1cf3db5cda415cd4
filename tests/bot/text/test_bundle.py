"""Parsed one at a time, messages say what Fluent says when it reads their files whole."""

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import ast

from bot.text.bundle import LazyBundle
from bot.text.catalog import sources
from tests.support.text import entries, messages, variables


def bundle_of(*texts):
    bundle = LazyBundle("en")
    for text in texts:
        bundle.add(text)
    return bundle


@pytest.mark.parametrize("value", [1, "yes"])
def test_every_sentence_of_the_catalog_reads_as_it_would_from_its_whole_file(value):
    lazy = bundle_of(*(source.read_text("utf-8") for source in sources("en")))
    whole = FluentBundle(["en"], use_isolating=False)
    whole.add_resource(ast.Resource(entries()))
    for key, message in messages().items():
        values = dict.fromkeys(variables(message), value)
        text, errors = whole.format_pattern(whole.get_message(key).value, values)
        if errors:  # a word where a number belongs
            with pytest.raises(LookupError):
                lazy.format(key, values)
        else:
            assert lazy.format(key, values) == text


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("hail = Ahoy,\n    there = here\n\n    again\nnext = no", "Ahoy,\nthere = here\n\nagain"),
        ("hail = Ahoy\r\n# next = no\r\nnext = no\r\n", "Ahoy"),
        ("hail = {ship} { rig.sails }\nship = { name }\nname = Gull\nrig = x\n .sails = set", "Gull set"),
        ('-ship = { $case ->\n [of] Gull\'s\n *[is] Gull\n}\nhail = { -ship(case: "of") }', "Gull's"),
        ("hail = { -ship.sex ->\n [she] her\n *[it] its\n}\n-ship = Gull\n .sex = she", "her"),
    ],
)
def test_a_message_keeps_its_lines_and_finds_what_it_quotes(text, said):
    assert bundle_of(text).format("hail", {}) == said


def test_a_translation_that_does_not_parse_gives_way_to_the_next():
    bundle = bundle_of("hail = Ahoj\nleave = { $broken", "hail = Ahoy\nleave = Farewell")
    assert (bundle.format("hail", {}), bundle.format("leave", {})) == ("Ahoj", "Farewell")


@pytest.mark.parametrize("text", ["", "hail = ho, { hail }", "hail = { missing }", "hail = { $broken"])
def test_what_cannot_be_said_raises(text):
    with pytest.raises(LookupError):
        bundle_of(text).format("hail", {})
