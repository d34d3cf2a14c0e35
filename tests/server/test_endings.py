"""Places, highlights, skipping to the end, and portraits."""

import pytest

from kartentisch import Match, bot
from kartentisch.games import Setup
from kartentisch.match.summary import summarise
from kartentisch.rooms.tables import dealing
from kartentisch.text.words import Words
from tests.rules.prepared import stacked
from tests.server.harness import refusal

ONE_LIFE = {"lives": 1, "swimming": False, "dealer_choice": False}
# Seat 1 is dealt a 31, and seat 0, who deals, the lowest hand.
LOST_AT_ONCE = "HA HK HQ  SK SQ S9  DK DQ D8  C7 D7 S8"


def played(game, seats, seed, **options):
    match, player, results = Match(game, seats, options=options, seed=seed), bot("club"), {}
    while match.turn is not None:
        match.play(player.choose(match.view(match.turn)))
        if result := match.view(None).last_result:
            results[result.deal] = result
    return match, list(results.values()), Setup.checked(game, seats, options)


@pytest.mark.parametrize("seed", range(6))
def test_of_those_who_are_out_whoever_lasted_longer_is_ahead(seed):
    match, results, setup = played("schwimmen", 4, seed, lives=1)
    summary = summarise(setup, match.view(None).scores, results)
    lasted = [sum(result.scores[seat] >= 0 for result in results) for seat in range(4)]
    assert list(summary.places) == [1 + sum(other > own for other in lasted) for own in lasted]
    assert summary.balances is None
    best = summary.highlights[0]
    assert best.value == max(hand.value for result in results for hand in result.hands if hand)
    assert results[best.deal - 1].hands[best.seat].cards == best.cards


def test_equal_scores_share_a_place_and_zuger_is_settled_in_plus_and_minus():
    setup = Setup.checked("zuger", 4, {"target": 50})
    summary = summarise(setup, (45, 70, 45, 40), [])
    assert (summary.places, summary.balances, summary.highlights) == ((2, 1, 2, 4), (-5, 20, -5, -10), ())
    assert summarise(setup, (45, 70, 45, 39), []).balances is None


@pytest.mark.parametrize(("game", "options"), [("31er-jass", {}), ("pulko", {"target": 4}), ("zuger", {"target": 40})])
def test_a_match_has_two_or_three_highlights_in_every_language(game, options):
    match, results, setup = played(game, 3, 1, **options)
    highlights = summarise(setup, match.view(None).scores, results).highlights
    assert 2 <= len({each.kind for each in highlights}) == len(highlights) <= 3
    for language in ("en", "de"):
        words = Words(language, "evening", game=game)
        for each in highlights:
            assert "Anna" in words(f"highlight-{each.kind}", name="Anna", deal=1, value=each.value, count=each.value)


def test_a_player_who_is_out_skips_to_the_end_and_the_rematch_has_its_pace_again(host, monkeypatch):
    monkeypatch.setattr(dealing, "system_shuffle", stacked(LOST_AT_ONCE))
    (player,) = host.started(seats=("human", "club", "club", "club"), options=ONE_LIFE, pace=3600)
    assert (player.state["table"]["only_bots_left"], player.state["table"]["skipping"]) == (True, False)
    assert player.onlooker.ok("GET", "/summary")["places"][0] == 4
    assert refusal(player.onlooker.send("POST", "/skip"))[0] == 401
    player.ok("POST", "/skip")
    over = player.wait_for(lambda state: state["winners"])
    assert player.ok("POST", "/skip")["version"] == over["version"]
    summary = player.ok("GET", "/summary")
    assert (summary["places"][0], summary["places"][over["winners"][0]]) == (4, 1)

    # Seat 0 was out first, and so deals again.
    monkeypatch.setattr(dealing, "system_shuffle", stacked(LOST_AT_ONCE))
    table = player.ok("POST", "/rematch")["table"]
    assert (table["only_bots_left"], table["skipping"], table["pace"]) == (True, False, 3600)
    assert player.ok("GET", "/summary?match=1") == summary
    assert refusal(player.send("GET", "/summary?match=7")) == (404, "no-such-record")


def test_nobody_skips_while_a_person_is_still_in(host, monkeypatch):
    monkeypatch.setattr(dealing, "system_shuffle", stacked(LOST_AT_ONCE))
    out, _ = host.started(seats=("human", "club", "club", "human"), options=ONE_LIFE, pace=3600)
    assert out.state["scores"][0] == -1
    assert refusal(out.send("POST", "/skip")) == (409, "people-still-in")


def test_people_choose_their_own_portraits_and_keep_them(host):
    table = host.table()
    anna, _ = table.join("Anna", portrait="grandma"), table.join("Beat")
    assert [seat["portrait"] for seat in anna.state["table"]["seats"]] == ["grandma", None]
    assert refusal(anna.send("PUT", "/seats/1/portrait", {"portrait": "boy"})) == (403, "not-your-seat")
    assert anna.send("PUT", "/seats/0/portrait", {"portrait": "fox"}).status_code == 422
    anna.ok("PUT", "/seats/0/portrait", {"portrait": "girl"})
    host.forget_tables()
    assert [seat["portrait"] for seat in anna.state["table"]["seats"]] == ["girl", None]
