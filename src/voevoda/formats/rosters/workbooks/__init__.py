"""Workbooks: a guard on their size, and a reader for each format."""
