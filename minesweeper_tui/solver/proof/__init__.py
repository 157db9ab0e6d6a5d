"""Proofs that a person can follow: their steps, and the patterns that name them."""
