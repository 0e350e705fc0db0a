"""The figures of the rules, as rows that a GM can change or add to."""
