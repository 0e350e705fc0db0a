"""The web server and its page. It holds no rules: it calls what the command line calls."""
