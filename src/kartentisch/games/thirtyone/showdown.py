"""The end of a deal: hands are shown, ties are cut, and the result is written."""

from operator import sub

from kartentisch.core.cards import ACE, PACKS, Card, Cards
from kartentisch.core.events import Event
from kartentisch.games.thirtyone.hands import Hand, cut_strength, ends_deal, evaluate
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.games.thirtyone.scoring import Verdict, judge, settle, written
from kartentisch.games.thirtyone.state import Deal, Ending, Showdown

_ACES = frozenset(card for card in Card if card.rank == ACE)


def ending_of(cards: Cards, options: ThirtyOneOptions) -> Ending | None:
    if _ACES.isdisjoint(cards):  # Both 31 and fire need one.
        return None
    hand = evaluate(cards, options)
    if hand.kind == "suit" or not ends_deal(hand, options):
        return None
    return "fire" if hand.kind == "fire" else "thirty-one"


def show(deal: Deal, ending: Ending) -> Deal:
    deal, hands = deal._replace(turn=None, ending=ending), _hands(deal)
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
    log = (*deal.log, *(Event("cut", seat, (card,)) for seat, card in cards.items()))
    return _write(deal._replace(log=log), hands, verdict._replace(seats=(seat,)), cards)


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
        hands=tuple(map(hands.get, range(len(before)))),
        rule=verdict.rule,
        seats=tuple(sorted(verdict.seats)),
        tie=verdict.tie,
        cut=tuple(map(cut_cards.get, range(len(before)))),
        doubled=settled.doubled,
        spared=settled.spared,
        changes=tuple(map(sub, settled.scores, before)),
        written=written(deal.options, before, settled.scores),
        scores=settled.scores,
    )
    return deal._replace(phase="scored", result=result)
