"""Every kind of reason, checked against the rules alone, with every card known."""

from collections import Counter
from functools import cache
from itertools import accumulate, permutations
from typing import get_args

import pytest

from game import GAMES, deal, solve
from game.cards import RANK
from game.coach.hints import exact_hint
from game.coach.oracle import Oracle
from game.coach.reasons import why_dead, why_hinted
from game.fair.advice import advise, why_good, why_worse
from game.measured import Tip
from game.rules import DRAW, REDEAL, cards_of
from game.rules.advising import Against, For, Proof
from game.rules.play import Play
from game.rules.view import View, view_of
from game.steps import finish
from game.table.modes.coaching import hint_words
from game.text import reasons as words
from game.words import card_name
from tests.positions import arranged, wander
from tests.test_klondike_reasons import kinds_met as klondike_kinds

SAMPLES = {"tripeaks": 5, "golf": 3, "triangle": 10, "pyramid": 6, "giza": 1, "eleven-triangle": 6}


def on_table(position):
    return [card for slot, card in enumerate(position.deck) if position.table >> slot & 1]


def in_play(position):
    waste = () if position.game.chains else sum(position.wastes, ())
    return [*on_table(position), *position.stock, *waste]


def above(position, card):
    """The cards that must go before `card`, found by following `places`."""
    places = position.game.places(position)
    if card not in on_table(position):
        at, depth, _ = places[card]
        buried = at != "stock" and not position.game.may_redeal(position)
        return {
            c for c, place in places.items() if buried and place.at == at and place.depth > depth
        }
    found, todo = set(), [card]
    while todo:
        over = set(places[todo.pop()].covers) - found
        found |= over
        todo += over
    return found


def under(position, card):
    return {other for other in on_table(position) if card in above(position, other)}


def partners(position, card):
    wanted = position.game.partner[RANK[card]]
    return {
        other
        for other in in_play(position)
        if RANK[other] == wanted and other != card
        if card not in above(position, other) and other not in above(position, card)
    }


def steps(position, card, unknown):
    """What `card` might be played on, if the `unknown` cards could be anywhere."""
    top = position.wastes[0][-1]
    pool = {*in_play(position), *unknown} - (under(position, card) - unknown)
    pool |= {top} if card in position.exposed() else set()
    return {other for other in pool if RANK[card] in position.game.follows[RANK[other]]}


def freed(position, move):
    return set(position.play(move).exposed()) - set(position.exposed())


def longest_chain(position, unknown):
    plays = [card for card in position.game.plays(position) if card not in unknown]
    return max((1 + longest_chain(position.play(card), unknown) for card in plays), default=0)


def buried_by_draw(position):
    live = position.game.live
    return set(live(position)) - set(live(position.play(position.moves()[-1])))


def pairs_in(position):
    return [set(cards_of(move)) for move in position.moves()]


def holds_for(reason, position, move, unknown):
    game, after, taken = position.game, position.play(move), cards_of(move)
    count, cards, ranks = reason.number, reason.cards, {RANK[card] for card in taken}
    match reason.kind:
        case "wins":
            return after.status == "won"
        case "nothing-plays":
            return position.moves() == [move] and not taken
        case "holding-back":
            return not taken and len(position.moves()) > 1
        case "starts-chain" | "extends-chain":
            starts = reason.kind == "starts-chain"
            reached = position.after(cards).chain
            return cards[0] == move and reached == count and starts == (after.chain == 1)
        case "keeps-chain" | "saves-a-draw":
            return (after.chain > 1) == (reason.kind == "keeps-chain") and len(taken) == 1
        case "turns-over":
            return count == len(freed(position, move)) and game.face_down
        case "frees":
            fresh = set(game.live(after)) - set(game.live(position))
            return set(cards) == (freed(position, move) or fresh - set(position.stock))
        case "digs":
            return cards[0] in taken and count == len(under(position, cards[0])) > 0
        case "has-twin":
            (twin,) = reason.others
            return cards == (move,) and RANK[twin] == RANK[move] and twin in after.exposed()
        case "few-to-come":
            return count == sum(RANK[move] in game.follows[RANK[card]] for card in unknown)
        case "goes-alone":
            return len(taken) == 1 and bool(game.partner)
        case "last-pair":
            return not ranks & {RANK[card] for card in in_play(after)}
        case "only-partner":
            return partners(position, cards[0]) == set(taken) - {cards[0]}
        case "opens-pair":
            return cards[0] not in game.live(position) and set(cards) in pairs_in(after)
        case "spare-pair":
            return ranks == set(reason.ranks) and not ranks & set(map(RANK.get, on_table(position)))
        case "keeps-in-reach":
            return cards[0] in buried_by_draw(position) & set(game.live(after.play(DRAW)))
        case "clears":
            return count == position.cards_left - after.cards_left
        case "shortens-waste":
            return sum(map(len, after.wastes)) < sum(map(len, position.wastes))


def holds_against(reason, position, move, better, unknown):
    game, after, count, cards = position.game, position.play(move), reason.number, reason.cards
    match reason.kind:
        case "passes-chain":
            return (
                move == DRAW
                and cards[0] == better
                and len(position.after(cards).wastes[0]) == len(position.wastes[0]) + count
            )
        case "shorter-chain":
            position.after(cards)
            return cards[0] == better and len(cards) > count == 1 + longest_chain(after, unknown)
        case "breaks-run":
            rest = position._replace(wastes=((cards[0],),))
            rest = rest._replace(table=rest.table ^ 1 << rest.deck.index(cards[0]))
            rest.after(cards[1:])
            longer = len(cards) > 1 + longest_chain(after, unknown)
            return cards[0] in position.exposed() and move in cards and longer
        case "few-steps":
            return count == len(steps(after, cards[0], unknown))
        case "spends-step":
            wanting = [card for card in unknown if RANK[card] in game.follows[RANK[move]]]
            return count == len(wanting) and bool(unknown & set(on_table(position)))
        case "uncovers-less":
            return count == len(freed(position, better)) > len(freed(position, move))
        case "leaves-cover":
            return cards[0] in cards_of(better) and count == len(under(after, cards[0]))
        case "leaves-twin":
            free = [RANK[card] for card in position.exposed()]
            return free.count(RANK[move]) == 1 < free.count(RANK[better]) and cards[0] == better
        case "clears-less":
            return position.play(better).cards_left == position.cards_left - 2 < after.cards_left
        case "buries":
            could = pairs_in(position) + pairs_in(position.play(better))
            return cards[0] in buried_by_draw(position) and set(cards) in could
        case "buries-early":
            return cards[0] in buried_by_draw(position) and bool(game.plays(position))
        case "few-partners":
            return count == len(partners(after, cards[0])) < len(partners(position, cards[0]))
        case "wastes-partner":
            fewer = partners(after, cards[0]) < partners(position, cards[0])
            return after.table == position.table and fewer


def proves(proof, position, unknown):
    cards, count = proof.cards, proof.number
    if proof.kind in ("no-step", "too-few-steps"):
        shared = set().union(*(steps(position, card, unknown) for card in cards))
        return len(shared) == count < len(cards) and (count == 0) == (proof.kind == "no-step")
    if proof.kind == "too-few-partners":
        return len(set().union(*(partners(position, card) for card in cards))) == count < len(cards)
    rivals = [card for card in in_play(position) if RANK[card] in proof.ranks]
    rivals = [
        one
        for one in rivals
        if any(one != c and position.game.partner[RANK[c]] == RANK[one] for c in cards)
    ]
    beneath = {one for one in rivals if above(position, one) & set(cards)}
    on_top = {one for one in rivals if any(one in above(position, card) for card in cards)}
    claimed = {"knot-under": beneath, "knot-on": on_top, "knot-mixed": beneath | on_top}
    return claimed[proof.kind] == set(rivals)


def assert_no_secret_told(reason, position):
    face_down = position.game.face_down_cards(position)
    assert not face_down & set(reason.lit), reason
    assert not any(
        card_name(card) in words.reason_words(reason, position.game) for card in face_down
    )


@cache
def checked(game_id):
    """Check all that can be said of each move of some random games. Returns the kinds met."""
    game, met = GAMES[game_id], Counter()
    player = game.fair_player()
    for seed in range(1, SAMPLES[game_id] + 1):
        for position in wander(game, seed):
            view, unknown, moves = view_of(position), game.hidden(position), position.moves()
            if proof := player.dead_end(view):
                assert proves(proof, position, unknown), proof
                assert solve(position).winnable is False
                assert_no_secret_told(proof, position)
                met[proof.kind] += 1
                if met[proof.kind] > 12:
                    break
            for move in moves:
                facts = (player.fact(view, move, tip) for tip in get_args(Tip) if cards_of(move))
                for reason in filter(None, (player.reason(view, move), *facts)):
                    assert holds_for(reason, position, move, unknown), (seed, move, reason)
                    assert_no_secret_told(reason, position)
                    met[reason.kind] += 1
            for move, better in permutations(moves[-3:], 2):
                if reason := player.drawback(view, move, better):
                    assert holds_against(reason, position, move, better, unknown), (seed, reason)
                    assert_no_secret_told(reason, position)
                    met[reason.kind] += 1
    return met


@pytest.mark.parametrize("game_id", SAMPLES)
def test_reasons_are_true_and_tell_no_secret(game_id):
    assert checked(game_id)


def test_every_kind_of_reason_was_met():
    """Those that need a winning line or a won game have tests of their own, below."""
    elsewhere = {"wins", "wins-later", "saves-for-chain", "saves-for-pair", "saves-for-stock"}
    met = set().union(*map(checked, SAMPLES), klondike_kinds(), elsewhere)
    assert met == {*get_args(For), *get_args(Against), *get_args(Proof)}


def test_what_a_hint_says_of_its_line_is_true():
    met = set()
    for game_id, numbers in (("tripeaks", (4, 5)), ("pyramid-golf", (27,)), ("pyramid", (1, 4))):
        for number in numbers:
            position = GAMES[game_id].start(deal(number))
            solution = solve(position)
            while line := solution.moves if solution.winnable else ():
                reason = why_hinted(position, line)
                assert_no_secret_told(reason, position)
                assert holds_of_line(reason, position, solution), reason
                met.add(reason.kind)
                position, solution = position.play(line[0]), solution._replace(moves=line[1:])
    assert met >= {"wins", "saves-for-chain", "saves-for-pair", "saves-for-stock"}


def holds_of_line(reason, position, solution):
    line, cards = solution.moves, reason.cards
    use = next((made for made, move in enumerate(line) if cards and cards[0] in move), 0)
    match reason.kind:
        case "starts-chain" | "extends-chain":
            return cards == line[: len(cards)]
        case "opens-pair":
            return set(cards_of(line[use])) == set(cards)
        case "saves-for-chain":
            draws = list(accumulate(move == DRAW for move in line))
            return use > 0 and reason.number == draws.count(draws[use]) - 1
        case "saves-for-pair":
            return use > 0 and set(cards_of(line[use])) == set(cards)
        case "saves-for-stock":
            return use > 0 and bool(set(cards_of(line[use])) & set(position.stock[1:]))
        case "wins":
            return len(line) == 1
    return True


@pytest.mark.parametrize("game_id", ["tripeaks", "golf"])
def test_a_proof_that_needs_hidden_cards_is_labelled_as_hindsight(game_id):
    for seed in range(1, 4):
        for position in wander(GAMES[game_id], seed):
            if proof := why_dead(position):
                unknown = position.game.hidden(position)
                assert proves(proof, position, set() if proof.hindsight else unknown)
                assert proof.hindsight or len(unknown) < 2 or not unknown & set(proof.lit)


def said(position):
    move, reason = advise(view_of(position))
    return move, words.reason_words(reason, position.game)


def test_reasons_in_words():
    chain = arranged("golf", "7c 5c 6c 8c", "6h")
    assert said(chain) == ("5c", "It starts a chain of 4 cards: 5, 6, 7, 8.")
    assert said(arranged("tripeaks", "5c", "6h", "Tc")) == ("5c", "It wins the game.")
    assert said(arranged("pyramid", "6c", "7c 2c")) == (REDEAL, "No card can be played.")
    assert words.reason_words(why_worse(View(chain), "7c", "5c"), chain.game) == (
        "That move gives a shorter chain than these cards would: 5, 6, 7, 8."
    )


def test_a_draw_is_explained_by_what_the_play_would_cost():
    play = Play(GAMES["pyramid"], 1670323660, ["4c+9d", "2c+Jc", "draw", "draw", "Kc"])
    reason = why_good(view_of(play.position), DRAW)
    assert set(reason.lit) >= {"Td", "Ts", "3c", "3d", "3s"}
    assert hint_words(finish(exact_hint(Oracle(), play.history)), play.position) == (
        "Draw. Taking the 3 of hearts and 10 of clubs would lose. The 10 of "
        "diamonds and 10 of spades can never be paired: every 3 left lies under them. You can "
        "still win."
    )
