"""The rule systems, one subpackage each, found by entry point."""
