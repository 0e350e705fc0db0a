"""For tests/generic/test_forms.py."""

NEVER_ALONE = ("FromRear",)  # it needs a kind of order that has a test
