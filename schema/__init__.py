"""Migrations, views, checks and reference data."""
