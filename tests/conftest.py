from hypothesis import settings

# The same examples on every run, and no time limit, so that no result depends on the machine.
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")
