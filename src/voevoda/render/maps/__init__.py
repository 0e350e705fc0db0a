"""Scenes drawn as SVG and PNG."""
