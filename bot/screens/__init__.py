"""Screens: pure functions from stored data to Discord components. Designed for a phone."""
