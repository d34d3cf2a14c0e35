"""A match of each family and a slate in WebKit and in Firefox, on a server and on the device."""

import json
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.browser.devices import StaticSite, practice_settings
from tests.browser.drivers import ENGINES, Visitor, visiting
from tests.browser.guests import Table
from tests.browser.harness import PATIENCE_MS, UNPAINTED, Server
from tests.browser.playing import HURRY, MOST_MOVES, SCREEN, moved_on_from, taps_for
from tests.browser.sweeping import FAULTS, TABLE_PARTS


@pytest.fixture(scope="module", params=ENGINES)
def engine(request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Visitor]:
    with visiting(request.param, tmp_path_factory.mktemp(request.param)) as started:
        yield started


@pytest.fixture
def visitor(engine: Visitor) -> Iterator[Visitor]:
    yield engine
    assert not engine.faults()


def play_to_end(visitor: Visitor) -> None:
    for _ in range(MOST_MOVES):
        screen = visitor.wait_for(SCREEN)
        if screen["final"]:
            return
        for target in taps_for(screen):
            visitor.tap(target)
        visitor.wait_for(moved_on_from(screen))
    raise AssertionError("the match did not end")


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("schwimmen", {"lives": 1, "swimming": False, "fire": "best", "thirty_one": "plain"}),
        ("zuger", {"target": 10, "ending": "first"}),
    ],
)
def test_a_guest_sits_down_and_plays_a_match_to_its_end(
    visitor: Visitor, server: Server, game: str, options: dict[str, object]
) -> None:
    table = Table.open(server, game, ["human", "club"], options=options)
    visitor.open(f"{server.url}/{table.url}")
    visitor.evaluate(HURRY)
    visitor.fill("Your name", "Rüedi")
    visitor.tap(name="Sit down")
    visitor.tap(name="Deal the cards")
    visitor.wait_for(SCREEN)
    assert visitor.evaluate(f"({FAULTS})({json.dumps(TABLE_PARTS)})") == []

    visitor.evaluate(UNPAINTED)
    play_to_end(visitor)
    state = table.state()
    assert state["table"]["seats"][0]["name"] == "Rüedi"
    verdict = {(0,): "You win the match", (1,): "wins the match", (0, 1): "share the win"}[tuple(state["winners"])]
    assert verdict in visitor.wait_for(SCREEN)["result"]


def test_a_slate_is_kept_and_is_there_after_a_reload(visitor: Visitor, server: Server) -> None:
    visitor.open(f"{server.url}/#/slate")
    for seat, name in enumerate(("Anna", "Beat", "Carla"), 1):
        visitor.fill(f"Player {seat}", name)
    visitor.tap(name="Start the slate")
    visitor.tap(".page-foot .button-primary")
    visitor.fill("Anna", "100")
    visitor.fill("Beat", "40")
    visitor.tap(name="Save")
    visitor.expect_texts(".tafel-total", ["10", "4", "−10"])
    visitor.wait_for("!document.querySelector('.tafel-waiting, dialog')")
    visitor.open(visitor.driver.current_url)
    visitor.expect_texts(".tafel-total", ["10", "4", "−10"])
    # The deal is in sight right under the names, and the totals stand at the foot.
    visitor.wait_for(
        """(() => {
            const box = (part) => document.querySelector(`.tafel-scroll ${part}`).getBoundingClientRect();
            const [names, deal, totals, slate] = ["thead", "tbody", "tfoot", ""].map(box);
            return Math.abs(deal.top - names.bottom) < 2 && deal.height < 100 && slate.bottom - totals.bottom < 3;
        })()"""
    )


def test_the_static_site_is_kept_and_plays_without_its_host(visitor: Visitor, tmp_path: Path) -> None:
    with StaticSite(tmp_path).serving() as site:
        visitor.open(site.url)
        is_kept = "document.body.innerText.includes('Ready.') && navigator.serviceWorker.controller !== null"
        visitor.wait_for(is_kept, 4 * PATIENCE_MS)
    visitor.open(site.url)
    for script in (HURRY, UNPAINTED, practice_settings("zuger", 2, target=10, ending="first")):
        visitor.evaluate(script)
    visitor.tap("[aria-labelledby=home-zuger] button", name="Play now")
    visitor.tap(name="Deal the cards")
    play_to_end(visitor)
    visitor.open(site.url)
    visitor.wait_for("/(Won|Lost|Shared win) ·/.test(document.body.innerText)")


def test_the_errors_of_a_page_are_noticed(visitor: Visitor, server: Server) -> None:
    visitor.open(server.url)
    visitor.wait_for("document.querySelector('main')")
    # The app's own listener for taps then throws.
    visitor.evaluate("console.error('logged'), (document.querySelector('h1').closest = null)")
    visitor.tap("h1")
    visitor.wait_for("faults.length > 1")
    visitor.open(server.url)
    logged, thrown = visitor.faults()
    assert logged == "logged"
    assert "closest" in thrown
