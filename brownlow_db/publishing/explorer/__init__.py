"""The warehouse in Datasette."""
