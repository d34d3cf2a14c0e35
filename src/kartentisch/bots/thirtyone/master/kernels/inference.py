"""Bayesian inference of the others' hands from their moves, and sampling of determinizations from it."""

from typing import Final

from kartentisch.bots.kernels.jit import Floats, Ints, Record, helper, kernel
from kartentisch.bots.thirtyone.master.kernels import expert
from kartentisch.bots.thirtyone.master.kernels.bits import HANDS, hand_index, random_below, random_bits, uniform
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import discard_chance, turn_chance
from kartentisch.bots.thirtyone.master.kernels.rules import DRAW, KEEP, SWITCH, half_points

PROPOSAL_TABLE: Final = 4096  # hands for each seat, each in proportion to its probability
PROPOSALS: Final = 6
BURN_IN: Final = 30
NEGLIGIBLE: Final = 1e-30  # lets the chain leave an impossible first world


@kernel
def weigh_hands(
    rules: Record,
    knocks: Floats,
    takes: Floats,
    picks: Floats,
    trajectory: Record,
    dealt_from: int,
    sure: int,
    is_open: bool,
    as_expert: tuple[Record, Record, Record, int],
    rows: Floats,
) -> float:
    """The forward algorithm over a seat's turns. It leaves the probability of each hand in `rows[0]`.

    The dealt hand is out of `dealt_from` and includes `sure`. `rows[1]` is working space. Returns the likelihood of
    all the turns. `as_expert` has the deal before each, the net, its working space, and the most hands for which
    the net takes the place of the policy.
    """
    (positions, net, work, most_hands), weights, ahead, likelihood = as_expert, rows[0], rows[1], 1.0
    for index in range(HANDS):
        hand = rules.hands[index]
        weights[index], ahead[index] = 0.0, hand & ~dealt_from == 0 and hand & sure == sure
    possible = _normalise(rules, is_open, weights, ahead)[1]
    for step in range(len(trajectory)):
        turn = trajectory[step]
        if turn.move == SWITCH:
            continue
        laid = turn.discarded if turn.move == DRAW else turn.move & ~turn.middle if turn.move > 0 else 0
        deal, asks_net = positions[step], possible <= most_hands and turn.move != KEEP
        for index in range(HANDS):
            if weights[index] == 0:
                continue
            hand = rules.hands[index]
            if turn.move == DRAW:
                sources = turn.source & ~hand if hand & laid else turn.source & laid if rules.return_drawn else 0
                if not rules.return_drawn:
                    sources &= ~laid
                weight = weights[index] * turn_chance(rules, knocks, takes, picks, hand, turn) if sources else 0.0
                while sources:
                    drawn = sources & -sources
                    sources ^= drawn
                    ahead[hand_index(hand ^ drawn ^ laid)] += weight * discard_chance(rules, picks, hand, turn, drawn)
            elif hand & laid == laid and not hand & turn.middle:
                after = hand ^ turn.move if turn.move > 0 else hand
                if asks_net:
                    deal.hands[deal.turn] = hand
                    chance = expert.chance_of(rules, net, deal, work, turn.move)
                else:
                    chance = turn_chance(rules, knocks, takes, picks, hand, turn)
                ahead[hand_index(after)] += weights[index] * chance
        total, possible = _normalise(rules, is_open, weights, ahead)
        likelihood *= total
    return likelihood


@helper
def _normalise(rules: Record, is_open: bool, weights: Floats, ahead: Floats) -> tuple[float, int]:
    """Normalises `ahead` into `weights`, and returns their sum and how many there are.

    Once the dealer has chosen, nobody holds a hand that would end the deal.
    """
    total, possible = 0.0, 0
    for index in range(HANDS):
        if ahead[index] > 0:
            if is_open and rules.ends_deal[half_points(rules, rules.hands[index])]:
                ahead[index] = 0.0
            total, possible = total + ahead[index], possible + 1
    scale = 1 / total
    for index in range(HANDS):
        weights[index], ahead[index] = ahead[index] * scale, 0.0
    return total, possible


@kernel
def fill_proposals(rules: Record, weights: Floats, proposals: Ints) -> None:
    filled, reached = 0, 0.0
    for index in range(HANDS):
        if weights[index] > 0:
            reached += weights[index] * PROPOSAL_TABLE
            while filled < PROPOSAL_TABLE and filled + 0.5 < reached:
                proposals[filled] = rules.hands[index]
                filled += 1


@kernel
def sample_worlds(
    weights: Floats, proposals: Ints, me: int, hidden: Ints, must_be_held: int, hands: Ints, seed: int, worlds: Ints
) -> None:
    """Fills each row of `worlds` with everybody's hands, by a Markov chain that starts from `hands`.

    It proposes whole hands, which is enough at a small table, and trades single `hidden` cards, which keeps it moving
    when nearly all of them are dealt. Cards in `must_be_held` are known not to be in the stock.
    """
    places, bits = len(hands), seed
    for world in range(-BURN_IN, len(worlds)):
        held = 0
        for place in range(places):
            held |= hands[place]
        for place in range(places):
            others = held ^ hands[place]
            for _ in range(0 if place == me else PROPOSALS):
                bits = random_bits(bits + 1)
                hand = proposals[place, random_below(bits, len(proposals[place]))]
                if not hand & others and not must_be_held & ~(hand | others):
                    hands[place], held = hand, hand | others
                    break
        for _ in range(2 * places if len(hidden) else 0):
            bits = random_bits(bits + 1)
            pair = hidden[random_below(bits, len(hidden))] ^ hidden[random_below(bits >> 20, len(hidden))]
            if not must_be_held & pair or held & pair == pair:
                held = _metropolis_swap(weights, hands, held, pair, uniform(bits >> 40))
        for place in range(places):
            worlds[max(world, 0), place] = hands[place]


@helper
def _metropolis_swap(weights: Floats, hands: Ints, held: int, pair: int, chance: float) -> int:
    """A Metropolis step that swaps two cards. Returns all cards held."""
    odds = 1.0
    for place in range(len(hands)):
        hand = hands[place]
        if 0 != hand & pair != pair:
            odds *= weights[place, hand_index(hand ^ pair)] / (weights[place, hand_index(hand)] + NEGLIGIBLE)
    if chance < odds:
        for place in range(len(hands)):
            if 0 != hands[place] & pair != pair:
                hands[place] ^= pair
                held ^= pair
    return held


@kernel
def update_likelihoods(
    rules: Record,
    knocks: Floats,
    takes: Floats,
    picks: Floats,
    hand: int,
    turn: Record,
    drawn: int,
    likelihoods: Floats,
) -> None:
    """Multiplies `likelihoods` by a turn's probability under each candidate. A table of one row is shared by all."""
    for row in range(len(likelihoods)):
        picking = picks[row % len(picks)]
        likelihoods[row] *= turn_chance(rules, knocks[row % len(knocks)], takes[row % len(takes)], picking, hand, turn)
        if drawn:
            likelihoods[row] *= discard_chance(rules, picking, hand, turn, drawn)


@kernel
def likelihood_as_expert(
    rules: Record, net: Record, work: Record, deal: Record, hand: int, turn: Record, drawn: int
) -> float:
    """Of a turn, if the seat resembles `expert`. `deal` is as it was before, and gets the hand."""
    deal.hands[deal.turn] = hand
    likelihood = expert.chance_of(rules, net, deal, work, turn.move)
    if drawn:
        deal.hands[deal.turn], deal.drawn, deal.stock_size = hand | drawn, drawn, deal.stock_size - 1
        likelihood *= expert.chance_of(rules, net, deal, work, turn.discarded)
    return likelihood
