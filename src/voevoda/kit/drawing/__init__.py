"""Colours, pieces, sheets of cells and charts, for a `Scene`."""
