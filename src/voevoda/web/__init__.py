"""The web table. It holds no rules: it calls what the command line calls."""
