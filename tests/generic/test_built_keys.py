"""Every key that the code can build from parts is in its catalogue."""

from tests.generic.built_keys import faults, find_sites
from tests.generic.catalogues import PACKAGE, all_keys


def test_every_key_that_the_code_builds_is_in_the_catalogue():
    sites = find_sites(PACKAGE, PACKAGE.parent)
    assert sites
    assert list(faults(sites, all_keys())) == []
