import pytest

from voevoda.core.scene import Label, Stroke
from voevoda.kit.drawing.canvas import SHOT, Canvas
from voevoda.kit.drawing.grid_layout import SquareLayout
from voevoda.kit.drawing.palette import INK

HERE, THERE = (1, 1), (1, 3)


@pytest.fixture
def canvas():
    return Canvas(SquareLayout(4, 4), {"north": "North"}, [HERE])


@pytest.mark.parametrize(
    ("degrees", "badge_is_above", "signs_are_east"),
    [(60, False, False), (180, True, True), (300, False, True)],
)
def test_notes_keep_clear_of_the_facing_mark(canvas, degrees, badge_is_above, signs_are_east):
    x, y = canvas.piece("a", HERE, "north", "", degrees, ()).at
    shapes = (*canvas.strength(HERE, "6/6", hurt=False), *canvas.marks(HERE, [("!", INK, "why")]))
    badge, sign = (shape.at for shape in shapes if isinstance(shape, Label))
    assert (badge[1] < y, sign[0] > x) == (badge_is_above, signs_are_east)


def test_a_cell_shows_one_piece_standing_or_fallen(canvas):
    drawn = [list(canvas.fallen(at, "north", "a", "slain", fled=False)) for at in (HERE, THERE) * 2]
    assert [bool(shapes) for shapes in drawn] == [False, True, False, False]


def test_like_shots_share_an_arrow(canvas):
    shapes = canvas.strikes([(HERE, THERE, SHOT, "shot")] * 2 + [(THERE, HERE, SHOT, "shot")])
    assert sum(isinstance(shape, Stroke) and shape.arrow for shape in shapes) == 2
