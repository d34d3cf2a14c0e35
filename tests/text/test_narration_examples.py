"""The terminal and the browser word these examples alike: web/src/table/zuger/narration.test.ts reads them too."""

import json
from pathlib import Path
from typing import get_args

from pydantic import TypeAdapter

from kartentisch.core.actions import Action
from kartentisch.core.cards import Card
from kartentisch.core.events import Event, EventKind
from kartentisch.core.findings import Finding
from kartentisch.games.zuger.scoring import Entry
from kartentisch.games.zuger.working import working_of
from kartentisch.text.narration import Narrator
from kartentisch.text.words import Words
from kartentisch.text.zuger.results import working

EXAMPLES = json.loads(Path(__file__).with_name("narration_examples.json").read_text(encoding="utf-8"))


def test_every_kind_of_event_is_worded_as_in_the_browser():
    assert {example["event"]["kind"] for example in EXAMPLES["events"]} == set(get_args(EventKind))
    for example in EXAMPLES["events"]:
        told = example["event"]
        cards = tuple(Card[card] for card in told["cards"])
        event = Event(told["kind"], told["seat"], cards, told["number"], told["offer"] and Action(told["offer"]))
        narrator = Narrator(Words("en", game=example["game"], pack="french"), EXAMPLES["names"])
        assert narrator.event(event) == example["text"]


def test_an_entrys_working_is_worded_as_in_the_browser():
    words, schema = Words("en", game="zuger"), TypeAdapter(Entry)
    for example in EXAMPLES["entries"]:
        entry, factor = schema.validate_python(example["entry"]), example["factor"]
        assert (list(working_of(entry, factor)), working(words, entry, factor)) == (example["working"], example["text"])


def test_a_finding_is_worded_as_in_the_browser():
    for example in EXAMPLES["findings"]:
        narrator = Narrator(Words("en", game="schwimmen"), EXAMPLES["names"], example["you"])
        assert narrator.finding(Finding(**example["finding"])) == example["text"]
