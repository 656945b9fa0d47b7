"""The warehouse and its archive: loading, identity, facts and checks."""
