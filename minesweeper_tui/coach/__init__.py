"""Hints, odds and grades: first as facts, then as sentences."""
