"""Keeps a signed-in player's games in their account."""
