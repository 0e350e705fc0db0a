"""Colours, pieces, grids of cells and charts, for a `Scene`."""
