import pytest

from voevoda.core.scene import Label, Stroke
from voevoda.kit.drawing.canvas import SHOT, Canvas
from voevoda.kit.drawing.grid_layout import SquareLayout
from voevoda.kit.drawing.palette import INK

HERE, THERE = (1, 1), (1, 3)


@pytest.fixture
def canvas():
    return Canvas(SquareLayout(4, 4), {"north": "North"}, [HERE])


@pytest.mark.parametrize(("degrees", "badge_is_east"), [(60, False), (180, False), (300, True)])
def test_a_badge_keeps_clear_of_the_facing_mark_and_the_signs(canvas, degrees, badge_is_east):
    list(canvas.piece(HERE, "north", "", degrees, "a"))
    shapes = (*canvas.strength(HERE, "6/6", hurt=False), *canvas.marks(HERE, [("!", INK, "why")]))
    is_east = [shape.at[0] > canvas.spot(HERE)[0] for shape in shapes if isinstance(shape, Label)]
    assert is_east == [badge_is_east, not badge_is_east]


def test_a_cell_shows_one_piece_standing_or_fallen(canvas):
    drawn = [list(canvas.fallen(at, "north", "a", "slain", fled=False)) for at in (HERE, THERE) * 2]
    assert [bool(shapes) for shapes in drawn] == [False, True, False, False]


def test_like_shots_share_an_arrow(canvas):
    shapes = canvas.strikes([(HERE, THERE, SHOT, "shot")] * 2 + [(THERE, HERE, SHOT, "shot")])
    assert sum(isinstance(shape, Stroke) and shape.arrow for shape in shapes) == 2
