import itertools
import pickle
import threading
from xml.etree import ElementTree

import numpy as np
import pytest

import battleship_engine as bs

RAFTS = 'rows = 4\ncolumns = 5\nships = [{ name = "Zodiac é", size = 2 }]\n'


@pytest.fixture
def rafts(tmp_path):
    path = tmp_path / "rafts.toml"
    path.write_text(RAFTS, encoding="utf-8")
    return path


def test_the_empty_board_has_the_known_count():
    odds = bs.odds()
    assert (odds.layouts, odds.exact, odds.error, odds.best) == (30_093_975_536, True, 0, "E5")
    assert odds.grid.sum() == pytest.approx(17)


def test_the_grid_is_by_row_and_column(rafts):
    odds = bs.odds("A2 miss\nB2 hit", rules=rafts)
    expected = np.zeros((4, 5))
    expected[1, 1] = 1
    expected[1, 0] = expected[1, 2] = expected[2, 1] = 1 / 3
    assert odds.grid == pytest.approx(expected)
    assert (odds.layouts, odds.best) == (3, "B1")


def test_an_estimate_says_that_it_is_one():
    odds = bs.odds(rules="brazilian")
    assert (odds.layouts, odds.exact) == (None, False)
    assert 0 < odds.error < 0.03


def test_a_batch_is_its_positions_one_by_one():
    positions = ["", "B7 miss\nC3 hit", bs.Position("J10 hit")]
    batch = bs.odds(iter(positions))
    for index, position in enumerate(positions):
        alone = bs.odds(position)
        assert (batch.grid[index] == alone.grid).all()
        assert (batch.layouts[index], batch.best[index], batch.exact[index]) == (alone.layouts, alone.best, True)
    assert bs.odds([], "solo").grid.shape == (0, 7, 7)
    assert bs.odds([bs.Position(rules="solo")]).grid.shape == (1, 7, 7)


def test_other_threads_run_while_the_odds_are_counted():
    counter = itertools.count()
    worker = threading.Thread(target=bs.odds, args=([""] * 3, "russian"))
    worker.start()
    while worker.is_alive():
        next(counter)
        worker.join(0.001)
    # A thread that kept the lock would let this one run only before and after.
    assert next(counter) > 10


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them_are_read(rafts, encoding):
    clean = bs.Rules(str(rafts))
    rafts.write_bytes(RAFTS.replace("\n", "\r\n").encode(encoding))
    assert bs.Rules(rafts) == clean
    assert bs.odds("\ufeffa2, MISS\r\nB2 hit\r\n", rafts).layouts == 3


def test_fleets_are_uniform_and_repeat_with_their_seed():
    boards = bs.fleets(20_000, "solo", seed=1)
    assert (boards > 0).mean(axis=0) == pytest.approx(bs.odds(rules="solo").grid, abs=0.015)
    sizes = [size for _, size in bs.Rules("solo").ships]
    assert np.bincount(boards[0].ravel())[1:].tolist() == sizes
    assert (bs.fleets(5, "solo", seed=1) == boards[:5]).all()
    assert (bs.fleets(5, "solo", seed=2) != boards[:5]).any()


def test_positions_and_odds_draw_themselves():
    odds = bs.odds("A1 hit\nA2 sunk Destroyer\nJ10 miss")
    words = [text.text for text in ElementTree.fromstring(odds._repr_svg_()).iter() if text.text]
    assert words[:20] == [*"ABCDEFGHIJ", *map(str, range(1, 11))]
    assert (words[20:23], words[-1]) == (["✕", "✕", f"{100 * odds.grid[0, 2]:.0f}"], "•")
    assert odds.position._repr_svg_().count("✕") == 2
    drawn = bs.Position("B7 miss\nC3 hit")
    assert (bs.Position(repr(drawn)).grid == drawn.grid).all()


def test_a_position_survives_pickling(tmp_path):
    path = tmp_path / "lettered.toml"
    path.write_text(f'lettered = "columns"\nletters = "АБВГД"\nturn = "salvo"\n{RAFTS}', encoding="utf-8")
    position = bs.Position("Б1 hit", path, aimed=["Д4"])
    copy = pickle.loads(pickle.dumps(position))
    assert (str(copy), copy.aimed, copy.rules) == ("Б1 hit\n# Aimed at in this salvo: Д4", ["Д4"], position.rules)
    assert hash(copy.rules) == hash(position.rules)
    assert repr(copy).split()[:7] == [*"АБВГД", "1", "~"]
    assert (copy.grid[0, 1], copy.grid[3, 4]) == (2, 4)
