"""Warehouses of an invented league, as released versions wrote them. Never make them again."""
