"""The command line: in this process where that is enough, else as a child process."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game import GAMES, deal, read_deck, solve, view_of
from game.cli import main
from game.fair.advice import play_out

ROOT = Path(__file__).parent.parent
LINE = " ".join(deal(1))

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


@pytest.fixture
def run(capsys):
    def run(command, *more):
        status = main([*command.split(), *map(str, more)])
        return status, *capsys.readouterr()

    return run


def start(command, **options):
    """`-S` hides installed packages: the command line must need none."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    arguments = [sys.executable, "-S", "-m", "game", *command.split()]
    return subprocess.Popen(arguments, cwd=ROOT, text=True, **pipes | options)


def test_deal_prints_the_deck(run):
    assert run("deal tripeaks 1") == (0, LINE + "\n", "")


def test_json_of_a_ladder_game(run):
    won, dead = (json.loads(run(f"solve {id} --deal 1 --json")[1]) for id in ("tripeaks", "golf"))
    end = GAMES["tripeaks"].start(deal(1)).after(won.pop("moves"))
    assert (end.status, end.points) == ("won", won.pop("points"))
    assert tuple(won.pop("deck")) == tuple(dead.pop("deck")) == deal(1)
    assert won == {"winnable": True, "par": 18, "fewest_left": 0}
    end = GAMES["golf"].start(deal(1)).after(dead.pop("moves"))
    assert (end.cards_left, end.points) == (6, dead.pop("points"))
    assert dead == {"winnable": False, "par": None, "fewest_left": 6}


def test_a_dead_pairing_deal_exits_0_with_no_moves(run):
    answer = f'{{"winnable": false, "moves": [], "points": 0, "deck": {json.dumps(deal(1))}}}\n'
    assert run("solve triangle-one-waste --deal 1 --json") == (0, answer, "")


def test_a_stopped_search_is_null_and_a_budget_replaces_the_limit(run, monkeypatch):
    monkeypatch.setattr(GAMES["pyramid"], "work_limit", 1)
    assert json.loads(run("solve pyramid --deal 1 --json")[1])["winnable"] is None
    assert "Not proved yet" in run("solve pyramid --deal 1")[1]
    assert json.loads(run("solve pyramid --deal 1 --json --budget 1e9")[1])["winnable"] is not None


@pytest.mark.parametrize("game_id", GAMES)
def test_the_printed_board_is_the_deck_and_the_printed_steps_win(run, game_id):
    game = GAMES[game_id]
    number = next(n for n in range(1, 1000) if solve(game.start(deal(n))).winnable)
    printed = run(f"solve {game_id} --deal {number}")[1]
    assert read_deck(printed, game) == deal(number)
    board, _, steps = printed.partition("Winnable.")
    assert tuple(word for word in board.split() if word in deal(1)) == deal(number)
    position = game.start(deal(number))
    for step in re.findall(r"\d+\. .*", steps):
        _, action, *rest = step.replace(":", "").split()
        times = int(rest[0]) if action == "draw" else 1
        position = position.after(rest if action == "play" else [action] * times)
    assert position.status == "won"


def test_a_deal_number_may_be_written_as_the_page_shows_it(run):
    assert run("deal golf 1,234")[1].split() == list(deal(1234))
    assert run("solve golf --deal 1,234")[1].startswith("Golf, deal 1234\n")


def test_the_stock_may_be_listed_from_the_bottom(run, tmp_path):
    file = tmp_path / "deck.txt"
    file.write_text(" ".join(deal(1)[:28] + deal(1)[:27:-1]))
    out = run("solve triangle --stock-top last --json --file", file)[1]
    assert tuple(json.loads(out)["deck"]) == deal(1)


@pytest.mark.parametrize(
    ("goal", "measure", "words"),
    [
        ("points", lambda end, moves: end.points, "earns {:,} points, the most possible."),
        ("shortest", lambda end, moves: len(moves), "wins in {} moves, the fewest possible."),
        (
            "rank:11",
            lambda end, moves: sum(move[0] == "J" for move in moves),
            "removes {} tableau cards of rank J, the most possible.",
        ),
    ],
)
def test_a_goal_has_a_value_that_its_line_reaches(run, goal, measure, words):
    found = json.loads(run(f"solve tripeaks --deal 1 --json --goal {goal}")[1])
    end = GAMES["tripeaks"].start(deal(1)).after(found["moves"])
    assert (found["value"], found["proved"]) == (measure(end, found["moves"]), True)
    assert words.format(found["value"]) in run(f"solve tripeaks --deal 1 --goal {goal}")[1]


def test_a_goal_that_was_cut_short_says_so(run):
    command = "solve tripeaks --deal 2 --goal points --budget 1e-9"
    assert json.loads(run(command, "--json")[1])["proved"] is False
    assert "Give it longer with --budget" in run(command)[1]


def test_klondike_refuses_goals(run):
    status, out, err = run("solve klondike --deal=1 --goal=points")
    assert (status, out, "only for a win" in err) == (2, "", True)


def test_klondike_takes_unknown_cards(run, tmp_path):
    file = tmp_path / "deck.txt"
    file.write_text(str(view_of(GAMES["klondike"].start(deal(1)))))
    found = json.loads(run("solve klondike --json --file", file)[1])
    assert (found["winnable"], found["deck"].count("??"), found["moves"][0]) == (None, 45, "Ah")
    assert f"turns over {found['reveals']} of them" in run("solve klondike --file", file)[1]


def test_a_game_in_progress_is_solved_from_there(run, tmp_path):
    position = GAMES["tripeaks"].start(deal(1)).after(["3c", "4c", "5c", "draw", "Kh", "Ah"])
    file = tmp_path / "game.txt"
    file.write_text(str(position))
    found = json.loads(run("solve tripeaks --json --file", file)[1])
    assert (found["deck"], found["par"]) == (None, 18)
    assert position.after(found["moves"]).points == position.points + found["points"]
    found = json.loads(run("solve tripeaks --json --target rank:A:1 --file", file)[1])
    assert found["moves"][-1] == "As"  # Nothing says that an empty place held an Ace.


def test_unknown_cards_are_shown_and_counted(run, tmp_path):
    file = tmp_path / "deck.txt"
    file.write_text(" ".join(["??"] * 18 + list(deal(1)[18:])))
    found = json.loads(run("solve tripeaks --json --file", file)[1])
    assert (found["winnable"], found["deck"].count("??")) == (None, 18)
    assert found["reveals"] > 0
    out = run("solve tripeaks --file", file)[1]
    assert f"This line turns over {found['reveals']} of them." in out
    assert out.count("??") == 18


def test_a_file_is_solved_up_to_its_first_bad_deck(run, tmp_path):
    file = tmp_path / "decks.txt"
    file.write_text(f"My decks\n{LINE}\n{LINE.replace('Jd', 'Jx')}\n{LINE}\n", encoding="utf-16")
    status, out, err = run("solve triangle --json --file", file)
    assert (status, out.count("\n"), err) == (2, 1, "error: line 3: 'Jx' is not a card\n")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "required: COMMAND"),
        ("shuffle", "invalid choice"),
        ("deal spider 1", "no game is called 'spider'"),
        ("deal golf 0", "'0' is not a whole number from 1 to 2147483647"),
        ("deal golf 2147483648", "'2147483648' is not a whole number"),
        ("solve golf", "--deal --file is required"),
        ("solve golf --deal 1.5", "'1.5' is not a whole number"),
        ("solve golf --deal 1,23", "'1,23' is not a whole number"),
        ("solve golf --deal 1 --goal rank:X", "'rank:X' is not a goal"),
        ("solve golf --deal 1 --stock-top last", "--stock-top describes a file"),
        ("census golf --deals 2 --player best", "'best' is not exact, fair or module:function"),
        ("solve golf --deal 1 --file -", "not allowed with"),
        ("solve golf --deal 1 --budget nan", "'nan' is not a number of seconds"),
        ("solve golf --deal 1 --budget 0", "'0' is not a number of seconds"),
        ("solve golf --file no-such-file", "cannot read 'no-such-file'"),
        ("solve golf --file .", "cannot read '.'"),
        ("census golf --deals 0", "--deals"),
        ("census golf --deals 5 --jobs 0", "--jobs"),
        ("census golf --deals 2 --first 2147483647", "past the last deal"),
        ("census golf --deals 2 --player fair --budget 1", "the fair player does not search"),
        ("serve --port 65536", "--port"),
    ],
)
def test_bad_input_exits_2_with_one_line(run, command, cause):
    status, out, err = run(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("command", ["", "deal", "solve", "census", "puzzle", "serve", "export"])
def test_help(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    assert capsys.readouterr().out.startswith(f"usage: summit-solitaire {command}")


def test_census_as_json(run):
    found = json.loads(run("census triangle --deals 200 --jobs 1 --json")[1])
    assert (found["deals"], found["won"], found["undecided"]) == (200, 37, 0)
    assert found["interval"][0] < found["rate"] == 0.185 < found["interval"][1]


def test_census_of_the_fair_player(run):
    ends = [play_out(GAMES["tripeaks"].start(deal(number))) for number in range(11, 17)]
    won = sum(end.status == "won" for end in ends)
    out = run("census tripeaks --first 11 --deals 6 --player fair")[1]
    assert f"deals 11 to 16: {won} won by the fair player" in out


def test_a_piped_deck_is_answered_before_the_next_is_sent():
    with start("solve tripeaks --file - --json") as child:
        for number, par in ((1, 18), (2, 13)):
            print(*deal(number), file=child.stdin, flush=True)
            assert json.loads(child.stdout.readline())["par"] == par
    assert child.returncode == 0


@posix_only
def test_a_closed_pipe_ends_quietly():
    with start("solve tripeaks --file -") as child:
        child.stdout.close()
        print(LINE, file=child.stdin, flush=True)
        assert (child.wait(), child.stderr.read()) == (141, "")


@posix_only
def test_ctrl_c_ends_a_census_with_what_it_has_counted():
    terminal, its_end = os.openpty()
    with start(
        "census triangle --deals 2000000000 --jobs 2 --json",
        stderr=its_end,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # `cmd &` ignores it.
    ) as child:
        os.close(its_end)
        shown = b""
        while b"of 2,000,000,000 deals" not in shown:
            shown += os.read(terminal, 1000)
        os.killpg(child.pid, signal.SIGINT)
        counted = json.loads(child.stdout.read())["deals"]
        while b"\n" not in shown:
            shown += os.read(terminal, 1000)
    os.close(terminal)
    assert child.returncode == 130
    assert f"--first {counted + 1} --deals {2_000_000_000 - counted}\r\n".encode() in shown
    assert b"Traceback" not in shown


def test_a_target_gets_a_verdict_and_a_line_that_stops_there(run):
    answer = json.loads(run("solve tripeaks --deal 1 --target chain:3 --json")[1])
    assert (answer["target"], answer["winnable"]) == ("chain:3", True)
    assert answer["moves"] == ["3c", "4c", "5c"]
    assert "draws:17 cannot be met" in run("solve tripeaks --deal 1 --target draws:17")[1]
    status, _, err = run("solve giza --deal 1 --target draws:3")
    assert (status, err) == (2, "error: Giza has no stock\n")
