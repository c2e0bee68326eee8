"""Every kind of Klondike reason, checked against the rules alone."""

from functools import cache
from itertools import permutations
from random import Random

import pytest

from game import solve
from game.cards import CARDS, RANK
from game.coach.reasons import why_hinted
from game.rules import cards_of, target_of
from game.rules.view import View, view_of
from game.text.reasons import reason_words
from tests.klondike import ONE, THREE, reachable, reduced, start, wander

PLAYER = ONE.fair_player()


def fits(card, other):
    return RANK[card] + 1 == RANK[other] and (card[1] in "dh") != (other[1] in "dh")


def built(position):
    return set(sum(position.piles[7:], ()))


def is_next_up(position, card):
    return RANK[card] - 1 == sum(other[1] == card[1] for other in built(position))


def has_place(position, card, unknown):
    if RANK[card] == 13:
        return () in position.piles[:7]
    return any(fits(card, end) for end in position.exposed() if end not in unknown)


def comes_up(position):
    """The cards that turning the stock brings to the top of the waste."""
    tops = set(position.wastes[0][-1:])
    for _ in range(52):
        if move := position.game.stock_move(position):
            position = position.play(move)
            tops.update(position.wastes[0][-1:])
    return tops


def can_play(position, card, unknown):
    return has_place(position, card, unknown) or is_next_up(position, card)


def hidden_under(position, move):
    """The face-down cards of the column in which `move` turns one over."""
    backs = position.game.face_down_cards
    turned = backs(position) - backs(position.play(move)) if cards_of(move) else set()
    return sum(len(backs(position) & set(pile)) for pile in position.piles if turned & set(pile))


def holds_for(reason, position, move, unknown):
    after, card = position.play(move), next(iter(reason.cards), None)
    emptied = after.piles[:7].count(()) > position.piles[:7].count(())
    match reason.kind:
        case "wins":
            return after.status == "won"
        case "turns-over" | "turns-over-of":
            return reason.number == hidden_under(position, move) > 0
        case _ if hidden_under(position, move):
            return False  # A card that turns over comes before any other reason.
        case "not-needed":
            riders = [one for one in CARDS if fits(one, move) and one not in built(after)]
            return all(is_next_up(after, one) for one in riders)
        case "room-for-king":
            return emptied and RANK[card] == 13 and not has_place(position, card, unknown)
        case "empties-column":
            return emptied
        case "makes-a-place":
            return has_place(after, card, unknown) and not has_place(position, card, unknown)
        case "brings-up":
            return card in comes_up(after) - comes_up(position) and can_play(after, card, unknown)
        case "lets-up":
            return card in after.moves() and card not in position.moves()
        case "builds-up":
            return built(after) == built(position) | {move}
        case "shortens-waste":
            return after.wastes[0] == position.wastes[0][:-1]
        case "rearranges":
            return bool(target_of(move)) and after.piles != position.piles
        case "draws-towards":
            draws = ["draw"] * reason.number
            return (after if move == "redeal" else position).after(draws).wastes[0][-1] == card
        case "comes-round":
            return card in comes_up(after) and card not in position.stock[2::3]
        case "nothing-plays":
            return position.moves() == [move]
        case "nothing-helps":
            gains = (
                hidden_under(position, play) or position.play(play).wastes != position.wastes
                for play in position.game.plays(position)
            )
            return not any(gains) and all(map(target_of, position.game.plays(position)))
        case "looks-first" | "holding-back":
            unseen = bool(unknown & set(position.stock))
            return len(position.moves()) > 1 and unseen == (reason.kind == "looks-first")


def holds_against(reason, position, move, better, unknown):
    after, card = position.play(move), next(iter(reason.cards), None)
    own, other = hidden_under(position, move), hidden_under(position, better)
    match reason.kind:
        case "leaves-deeper":
            return reason.number == other > own > 0
        case "uncovers-less":
            return other > own == 0
        case "takes-a-place":
            return has_place(position, card, unknown) and not can_play(after, card, unknown)
        case "out-of-reach":
            lost = comes_up(position) - comes_up(after) - set(cards_of(move))
            return card in lost and can_play(position, card, unknown)
        case "goes-up-early":
            waiting = card not in built(after) and not is_next_up(after, card)
            return move in built(after) and fits(card, move) and waiting


def proves(proof, position):
    if proof.kind == "nothing-turns":
        return all(later.table == position.table for later in reachable(position))
    (card,), (*bases, lower) = proof.cards, proof.others
    column = next(pile for pile in position.piles if card in pile)
    ways_out = set(bases) == {other for other in CARDS if fits(card, other)}
    blocks = lower[1] == card[1] and RANK[lower] < RANK[card]
    return ways_out and blocks and set(proof.others) <= set(column[: column.index(card)])


def positions(game):
    dice = Random(5)
    for number in range(1, 4):
        yield from list(wander(start(game, number), dice, 150))[::6]
    for ranks in (2, 5, 7, 8) * 10:
        yield from list(wander(reduced(game, dice, ranks, stock=ranks), dice, 24))[::3]


@cache
def checked(game):
    """Check all that can be said of each move of some random games. Returns the kinds met."""
    met = set()
    for position in filter(lambda position: position.status == "playing", positions(game)):
        view, unknown, moves = view_of(position), game.hidden(position), position.moves()
        for move in moves:
            reason = PLAYER.reason(view, move)
            assert holds_for(reason, position, move, unknown), f"{position}\n{move}: {reason}"
            assert unknown.isdisjoint(reason.lit)
            assert reason_words(reason, game)
            met.add(reason.kind)
        for move, better in permutations(moves[:2] + moves[2:][-1:], 2):
            if reason := PLAYER.drawback(view, move, better):
                holds = holds_against(reason, position, move, better, unknown)
                assert holds, f"{position}\n{move}, not {better}: {reason}"
                assert unknown.isdisjoint(reason.lit)
                assert reason_words(reason, game)
                met.add(reason.kind)
        proof = PLAYER.dead_end(View(position))
        if proof and (proof.cards or position.cards_left < 30):  # or the plain search is slow
            assert proves(proof, position), f"{position}\n{proof}"
            met.add(proof.kind)
    return met


@pytest.mark.parametrize("game", [ONE, THREE], ids=repr)
def test_reasons_are_true_and_tell_no_secret(game):
    assert checked(game)


def kinds_met():
    """test_reasons.py checks that every kind is met, here or there."""
    return checked(ONE) | checked(THREE)


def test_a_hint_to_draw_names_the_card_that_its_own_line_plays_next():
    position, named = start(THREE, 2), 0
    solution = solve(position)
    while line := solution.moves:
        if not cards_of(line[0]):
            reason = why_hinted(position, line)
            assert THREE.hidden(position).isdisjoint(reason.lit)
            if reason.kind == "draws-towards":
                assert list(reason.cards) == next(filter(None, map(cards_of, line)))
                named += 1
        position, solution = position.play(line[0]), solution._replace(moves=line[1:])
    assert named > 5
