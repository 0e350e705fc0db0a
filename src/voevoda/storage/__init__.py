"""The files of games and ledgers: a journal in SQLite, its backups, and its repair."""
