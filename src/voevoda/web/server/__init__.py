"""The process: its sockets, the guard before every route, and its workers."""
