"""Lesson 9's labs."""
