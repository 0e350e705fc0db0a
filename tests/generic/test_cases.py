"""Each system's cases: a scenario with the values that it reaches, or the fault that it raises."""

import pytest

from tests.generic.games import cases, each_system, scenario_of
from tests.support import lookup, play, result
from voevoda.core.faults import Refusal
from voevoda.language.translator import Translator


@pytest.mark.parametrize(("system", "name"), each_system(cases))
def test_case(system, name):
    case = cases(system)[name]
    if "refused" in case:
        with pytest.raises(Refusal) as caught:
            play(scenario_of(case))
        assert case["fault"] in [fault.message.key for fault in caught.value.faults]
        for language in ("en", "ru"):
            told = " ".join(map(Translator(language).fault, caught.value.faults))
            assert str(case["refused"]) in told
        return
    played = result(play(scenario_of(case)))
    for path, wanted in case["expect"].items():
        got = lookup(played, path)
        assert got == (pytest.approx(wanted, abs=1e-6) if type(wanted) is float else wanted), path
        assert isinstance(got, bool) == isinstance(wanted, bool), path
