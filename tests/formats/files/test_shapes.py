"""Shapes are worked out on first use, and shared by the table's threads."""

from concurrent.futures import ThreadPoolExecutor

from voevoda.core.schema import Model
from voevoda.formats.files.shapes import Anything, Record, Shapes
from voevoda.registry import system_class


class Banner(Model):
    motto: str


class Family(Model):
    heir: "Family | None" = None


def test_a_shape_that_one_thread_has_begun_is_whole_for_another():
    begun, seen = [], []

    class Interrupted(Shapes):
        def _field(self, *place):
            if not begun:
                begun.append(True)
                with ThreadPoolExecutor() as other:
                    seen.append(other.submit(self.of, Banner).result())
            return super()._field(*place)

    shape = Interrupted(system_class("duel")).of(Banner)
    assert isinstance(shape, Record)
    assert seen == [shape]


def test_a_model_that_holds_itself_takes_anything_there():
    Family.model_rebuild()
    shape = Shapes(system_class("duel")).of(Family)
    assert isinstance(shape.fields["heir"], Anything)
