"""Tooling for the series, its tests and its benchmark."""
