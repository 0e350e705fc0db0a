"""YAML as we write it."""

import os

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import data
from voevoda.formats.files.text import decode_text
from voevoda.formats.files.yaml_writer import to_yaml


def test_yaml_is_written_a_unit_to_a_line():
    text = """\
rules: skirmish
sides:
  north:
    name: Север
    units:
      '7': {name: 'Волки: стая', charge: 1.5, at: [2, 1], facing: n}
turns:
  - narration: |
      — Стой!
      Кто идёт?
"""
    assert to_yaml(data(text)) == text


AWKWARD = st.text("аб n-–•:#,[]{}'\"«»“”`|>&*!%@~<.01\n\t\u00a0\\", max_size=8) | st.sampled_from(
    ["no", "null", "True", "007", "1.5", "1e3", "<<", "```", "[code]", "2027-06-12", "😀", ""]
)
VALUES = st.recursive(
    AWKWARD | st.none() | st.booleans() | st.integers(-999, 999) | st.sampled_from([0.25, 1e-06]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(AWKWARD, inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=int(os.environ.get("VOEVODA_FUZZ", 60)))
@given(st.dictionaries(AWKWARD, VALUES, max_size=3))
def test_yaml_that_we_write_reads_back_the_same(value):
    assert data(decode_text(to_yaml(value).encode(), "written")) == value
