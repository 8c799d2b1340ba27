"""Runs rule tests, and then judges the tests."""
