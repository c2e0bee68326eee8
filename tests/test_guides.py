import re

from game import GAMES
from game.measured import MEASURED
from tools.builder import guides


def test_each_game_has_its_own_odds_and_other_names():
    pages = dict(re.findall(r'(?s)<section data-for="(.*?)">(.*?)</section>', guides.help_pages()))
    assert [id for id in GAMES if f"{MEASURED[id].won:,} of" not in pages[id]] == []
    names = {"pyramid": "Relaxed Pyramid", "golf": "Dead King Golf", "pyramid-golf": "Escalator"}
    assert [id for id, name in names.items() if name not in pages[id]] == []


def test_every_pairing_game_and_no_other_has_a_reminder_of_its_pairs():
    lists = re.findall(r'data-for="(.*?)".*?>(.*?)</ul>', guides.pair_reminders())
    pairs = {id: re.findall("<li>(.*?)</li>", items) for ids, items in lists for id in ids.split()}
    assert pairs.keys() == {id for id, game in GAMES.items() if bool(game.partner)}
    assert pairs["pyramid"] == ["Q+A", "J+2", "10+3", "9+4", "8+5", "7+6", "K alone"]
    assert pairs["eleven-triangle"] == ["10+A", "9+2", "8+3", "7+4", "6+5", "J+J", "Q+Q", "K+K"]
