from tests.systems.skirmish.battles import BLUE, RED, Fight
from voevoda.core.scene import Label


def test_the_map_shows_no_hp_for_a_unit_whose_figures_are_hidden():
    position = Fight(RED, BLUE, rules="{hidden_stats: true}").game.position
    scene = position.system.scene(position.view(position.viewer("north")), [])
    texts = [str(shape.text) for shape in scene.all_shapes() if isinstance(shape, Label)]
    assert [text for text in texts if "/" in text] == ["20/20"]
