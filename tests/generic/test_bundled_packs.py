"""Every pack that comes with a system loads, and is the same pack in both languages."""

import pytest

from tests.generic.games import SYSTEMS, unscripted
from voevoda.formats.packs.bundled import pack_called, pack_names, pack_titles
from voevoda.referee.game import Game
from voevoda.registry import system_class

PACKS = [(system, name) for system in SYSTEMS for name in pack_names(system)]


@pytest.mark.parametrize(("system", "name"), PACKS)
def test_a_bundled_pack(system, name):
    assert name not in system_class(system).examples  # `voevoda example` prints both by name
    sizes = []
    for language in ("en", "ru"):
        assert pack_called(system, pack_titles([system], language)[name]) == name
        game, _ = Game.start(unscripted(system, language=language) | {"packs": [name]})
        tables = dict(game.position.system.rules).items()
        sizes.append({key: len(rows) for key, rows in tables if isinstance(rows, dict)})
    # They differ if a row's Russian name is taken for one of the system's own rows.
    assert sizes[0] == sizes[1]
