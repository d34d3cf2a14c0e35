"""The end of a deal: hands are shown, ties are cut, and the result is written."""

from collections.abc import Iterable

from kartentisch.core.cards import PACKS, Card, Cards
from kartentisch.core.events import Event
from kartentisch.games.thirtyone.findings import reasons_of, verdict_of
from kartentisch.games.thirtyone.hands import Hand, cut_strength, ends_deal, evaluate
from kartentisch.games.thirtyone.scoring import Verdict, judge, settle, written
from kartentisch.games.thirtyone.state import Deal, Ending, Showdown


def ending_by_hand(deal: Deal, seats: Iterable[int]) -> Ending | None:
    """If any of these seats holds a hand that ends the deal, the best such hand names the ending."""
    hands = [evaluate(deal.hands[seat], deal.options) for seat in seats]
    for hand in sorted(hands, key=lambda hand: hand.value, reverse=True):
        if ending := ends_deal(hand, deal.options):
            return ending
    return None


def show(deal: Deal, ending: Ending) -> Deal:
    deal = deal._replace(turn=None, ending=ending)
    hands = _hands(deal)
    verdict = judge(hands, deal.options)
    if verdict.tie == "cut":
        return deal._replace(phase="cutting", to_shuffle=PACKS[deal.options.pack])
    return _write(deal, hands, verdict, {})


def cut(deal: Deal, order: Cards) -> Deal:
    hands = _hands(deal)
    verdict = judge(hands, deal.options)
    cards = dict(zip(verdict.seats, order, strict=False))
    pick = min if verdict.rule == "lowest" else max
    seat = pick(cards, key=lambda seat: cut_strength(cards[seat]))
    deal = deal.with_events(*(Event("cut", seat, (card,)) for seat, card in cards.items()))
    return _write(deal, hands, verdict._replace(seats=(seat,)), cards)


def _hands(deal: Deal) -> dict[int, Hand]:
    return {seat: evaluate(deal.hands[seat], deal.options) for seat in deal.order}


def _write(deal: Deal, hands: dict[int, Hand], verdict: Verdict, cut_cards: dict[int, Card]) -> Deal:
    before = deal.standing.scores
    settled = settle(deal.options, before, verdict.seats, deal.knocker if verdict.rule == "lowest" else None)
    result = Showdown(
        deal=deal.standing.deal,
        dealer=deal.standing.dealer,
        ending=deal.ending,
        knocker=deal.knocker,
        hands=tuple(hands.get(seat) for seat in range(len(before))),
        rule=verdict.rule,
        seats=tuple(sorted(verdict.seats)),
        tie=verdict.tie,
        cut=tuple(cut_cards.get(seat) for seat in range(len(before))),
        doubled=settled.doubled,
        spared=settled.spared,
        changes=tuple(new - old for new, old in zip(settled.scores, before, strict=True)),
        written=written(deal.options, before, settled.scores),
        scores=settled.scores,
        verdict=tuple(verdict_of(hands, verdict, settled)),
        reasons=tuple(reasons_of(verdict, settled)),
    )
    return deal._replace(phase="scored", result=result)
