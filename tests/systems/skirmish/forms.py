"""For tests/generic/test_forms.py."""

NEVER_ALONE = ("Poison", "Repeat")
