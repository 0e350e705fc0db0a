import sys

import pytest

from benchmarks import tournament


def test_a_stopped_run_goes_on_and_ends_as_a_whole_one(tmp_path, monkeypatch, capsys):
    def scores(games, file):
        words = ["generals", "--bot", "default", "--games", str(games), "--results", str(file)]
        monkeypatch.setattr(sys, "argv", ["tournament", *words])
        tournament.main()
        return [(game.number, game.points, game.turns) for game in tournament.saved(file)]

    stopped = tmp_path / "stopped"
    scores(3, stopped)
    stopped.write_text(stopped.read_text()[:-9])
    assert scores(4, stopped) == scores(4, tmp_path / "whole")
    assert [number for number, _, _ in scores(4, stopped)] == [0, 1, 2, 3]
    assert "default v random" in capsys.readouterr().out


def test_wilsons_interval():
    assert tournament.wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
