"""Matches of the 31 games. Tests keep them in lockstep with `games.thirtyone`.

While a match runs, its `scores` are as the rules have them, and `deal.steps` as `expert` counts them.
"""

from typing import Final

import numpy as np

from kartentisch.bots.kernels import nets
from kartentisch.bots.kernels.jit import Array, Record, helper, kernel
from kartentisch.bots.portable import count_bits, fill
from kartentisch.bots.thirtyone.expert import features
from kartentisch.bots.thirtyone.expert.move_filter import TEMPERATURE
from kartentisch.bots.thirtyone.master.kernels import expert
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import sample_move
from kartentisch.bots.thirtyone.master.kernels.rules import (
    DEAL,
    KEEP,
    NOBODY,
    PLACES,
    SWITCH,
    open_middle,
    outcome,
    take_from_stock,
)
from kartentisch.rl.kernels import matches
from kartentisch.rl.kernels.matches import BEGINNER, CLUB, EXPERT, RANDOM, SEATS, SELF

OUT: Final = -1
MOST_LAPS: Final = 50
MOST_STEPS: Final = 99
MOMENTS: Final = 64
WAIT: Final = 1 << features.PUSH
_HIDDEN_FEATURES: Final = 8
STATE_FEATURES: Final = 4 + features.RIVALS * _HIDDEN_FEATURES

HOUSE: Final = np.dtype(
    [
        *((name, np.int64) for name in ("first_score", "fewest_lives", "target", "dealer_choice")),
        # By steps and moment, the chance that a seat takes its last step then, and that it has done so before.
        ("last_step", np.float64, (MOST_STEPS + 1, MOMENTS)),
        ("is_earlier", np.float64, (MOST_STEPS + 1, MOMENTS)),
    ],
    align=True,
)
GAME: Final = np.dtype([("deal", DEAL), ("order", np.int64, PLACES), ("weights", np.float64, SEATS)], align=True)
Policies = tuple[Array, Array, Array]  # `opponent_policy`'s tables: first `beginner`, then `club`, then the varied
Experts = tuple[Record, Record]  # `expert`'s nets for two places and for more


@helper
def _steps(rules: Record, house: Record, score: int) -> int:
    return int(house.target - score if rules.strokes else 0 if score == OUT else score + 1 - house.fewest_lives)


@helper
def _deal(rules: Record, house: Record, match: Record, game: Record) -> None:
    deal = game.deal
    deal.stock, deal.stock_size, deal.seed = rules.pack, rules.pack_size, matches.draw(match) >> 1
    deal.places = deal.aside = deal.drawn = deal.turns = deal.lap = deal.pushes = 0
    deal.knocker, deal.over, deal.dealer_kept = NOBODY, False, False
    for later in range(1, match.seats + 1):
        seat, place = (match.dealer + later) % match.seats, deal.places
        if match.scores[seat] != OUT:
            game.order[place], deal.steps[place] = seat, _steps(rules, house, match.scores[seat])
            deal.hands[place] = take_from_stock(deal) | take_from_stock(deal) | take_from_stock(deal)
            deal.known[place] = deal.dropped[place] = deal.passed[place] = 0
            deal.last_middle[place] = deal.last_taken[place] = deal.last_laid[place] = 0
            deal.places += 1
    deal.middle = 0
    for _ in range(1 if rules.has_stock else 3):
        deal.middle |= take_from_stock(deal)
    deal.choosing, deal.turn = True, deal.places - 1
    if not house.dealer_choice:
        open_middle(rules, deal)


@helper
def _settle(rules: Record, house: Record, match: Record, game: Record) -> None:
    """Writes the deal's result, and passes the deal on."""
    deal, marked = game.deal, outcome(rules, game.deal)
    survivors = 0
    for place in range(deal.places):
        seat, marks = game.order[place], (marked >> place & 1) + (marked >> PLACES == place + 1)
        match.changes[seat] = marks if rules.strokes else -min(marks, deal.steps[place])
        survivors += deal.steps[place] + match.changes[seat] > 0
    next_dealer, in_play, own_in_play = NOBODY, 0, 0
    for place in range(deal.places):
        seat = game.order[place]
        match.changes[seat] *= survivors > 0  # nobody pays if everybody would be out
        is_in = deal.steps[place] + match.changes[seat] > 0
        match.scores[seat] = match.scores[seat] + match.changes[seat] if is_in else OUT
        next_dealer = seat if is_in and next_dealer == NOBODY else next_dealer
        in_play, own_in_play = in_play + is_in, own_in_play + (is_in and match.players[seat] == SELF)
        match.terminated |= rules.strokes and match.scores[seat] >= house.target
    match.dealer = next_dealer
    if match.terminated or in_play == 1:
        matches.weigh_winners(match, game.weights)
    else:
        _weigh_standing(rules, house, match, game.weights)
    match.terminated |= in_play == 1 or own_in_play == 0


@helper
def _weigh_standing(rules: Record, house: Record, match: Record, weights: Array) -> None:
    """`master.value_function.match_chance`, on a coarser clock."""
    for seat in range(match.seats):
        weights[seat] = 0
    for moment in range(MOMENTS):
        everybody = 1.0
        for seat in range(match.seats):
            everybody *= _is_beaten(rules, house, match.scores[seat], moment)
        for seat in range(match.seats):
            score = match.scores[seat]
            ends_now = house.last_step[_steps(rules, house, score), moment]
            weights[seat] += ends_now * everybody / _is_beaten(rules, house, score, moment)


@helper
def _is_beaten(rules: Record, house: Record, score: int, moment: int) -> float:
    """The chance that a seat is beaten by one that takes its last step at this moment."""
    earlier: float = house.is_earlier[_steps(rules, house, score), moment]
    return max(1 - earlier if rules.strokes else earlier, 1e-12)


@helper
def _choose(
    rules: Record, policies: Policies, experts: Experts, work: Record, match: Record, game: Record, player: int
) -> int:
    deal, (knocks, takes, picks) = game.deal, policies
    if player == RANDOM:
        return expert.move_of(deal, matches.any_of(match, expert.legal_numbers(rules, deal)))
    if player == EXPERT:
        expert.weigh(rules, experts[0] if deal.places == 2 else experts[1], deal, work, TEMPERATURE)
        return expert.move_of(deal, nets.pick(work, matches.uniform(match)))
    if deal.choosing:
        least = rules.usual_hand if player == CLUB else 10 + matches.draw(match) % 11
        return int(KEEP if features.half_points(rules, deal.hands[deal.turn]) >= 2 * least else SWITCH)
    style = (
        0 if player == BEGINNER else 1 if player == CLUB else 2 + match.styles[game.order[deal.turn]] % (len(picks) - 2)
    )
    return sample_move(rules, knocks[style], takes[style], picks[style], deal, matches.draw(match))


@helper
def _play_opponents(
    rules: Record, policies: Policies, experts: Experts, work: Record, match: Record, game: Record
) -> None:
    deal = game.deal
    while not deal.over:
        player = int(np.int64(match.players[game.order[deal.turn]]))
        if player == SELF:
            break
        expert.play(rules, deal, _choose(rules, policies, experts, work, match, game, player))


@kernel
def step(
    rules: Record,
    house: Record,
    policies: Policies,
    experts: Experts,
    work: Record,
    lobby: Record,
    all_matches: Array,
    games: Array,
    actions: Array,
) -> None:
    """Plays each action, and on until the caller is to move again. A step settles one deal at most."""
    for index in range(len(games)):
        match, game = all_matches[index], games[index]
        deal = game.deal
        must_deal = matches.begin_step(match)
        if must_deal:
            matches.take_seats(lobby, match, house.first_score)
        else:
            if not deal.over:
                expert.play(rules, deal, expert.move_of(deal, actions[index]))
            _play_opponents(rules, policies, experts, work, match, game)
            if deal.over:
                _settle(rules, house, match, game)
                matches.reward(lobby, match, game.weights)
            must_deal = deal.over and not match.terminated
            match.truncated = not deal.over and deal.lap >= MOST_LAPS
        if must_deal:
            _deal(rules, house, match, game)
            _play_opponents(rules, policies, experts, work, match, game)
        match.seat = match.seat if deal.over else game.order[deal.turn]
        match.legal = WAIT if deal.over or match.truncated else expert.legal_numbers(rules, deal)


@kernel
def advise(
    rules: Record,
    house: Record,
    policies: Policies,
    experts: Experts,
    work: Record,
    player: int,
    all_matches: Array,
    games: Array,
    actions: Array,
) -> None:
    for index in range(len(games)):
        match, game = all_matches[index], games[index]
        actions[index] = features.PUSH
        if match.legal != WAIT:
            actions[index] = expert.number_of(game.deal, _choose(rules, policies, experts, work, match, game, player))


@helper
def _place_of(game: Record, seat: int) -> int:
    for place in range(game.deal.places):
        if game.order[place] == seat:
            return place
    return NOBODY


@kernel
def observe(
    rules: Record,
    house: Record,
    work: Record,
    all_matches: Array,
    games: Array,
    seats: Array,
    legal: Array,
    tables: Array,
    moves: Array,
) -> None:
    """Once a deal is over, and for a seat that is out, there is nothing to see."""
    for index in range(len(games)):
        game, place = games[index], _place_of(games[index], seats[index])
        if place != NOBODY and not game.deal.over:
            expert.describe(rules, game.deal, place, legal[index], work.threats, tables[index], moves[index])


@kernel
def reveal(rules: Record, house: Record, work: Record, all_matches: Array, games: Array, states: Array) -> None:
    """The others' hands: the worst and the best, now and after a card of the middle, and then the rivals'."""
    for index in range(len(games)):
        deal, me, row = games[index].deal, _place_of(games[index], all_matches[index].seat), states[index]
        if me == NOBODY or deal.over:
            continue
        worst, best, worst_reach, best_reach = 99, 0, 99, 0
        for place in range(deal.places):
            hand = deal.hands[place]
            if place != me and count_bits(hand) == 3:
                held, reach = features.half_points(rules, hand), features.reach(rules, hand, deal.middle)
                worst, best = min(worst, held), max(best, held)
                worst_reach, best_reach = min(worst_reach, reach), max(best_reach, reach)
        at = fill(row, 0, (worst / 99, best / 99, worst_reach / 99, best_reach / 99))
        own = deal.hands[me]
        own_reach = features.reach(rules, own & ~deal.drawn, deal.drawn or deal.middle)
        for slot in range(min(features.RIVALS, deal.places - 1)):
            hand = deal.hands[features.rival(deal, me, slot)]
            held, reach = features.half_points(rules, hand), features.reach(rules, hand, deal.middle)
            from_own, from_stock = features.reach(rules, hand, own), features.reach(rules, hand, deal.stock)
            worth = (held / 99, reach / 99, from_own / 99, from_stock / 99)
            tops = (reach >= features.TOP, from_own >= features.TOP)
            at = fill(row, at, worth + tops + (np.sign(own_reach - held), np.sign(own_reach - reach)))
