"""Scores for a lesson's answers, and the marking of its coding exercises."""
