"""Ways out of the warehouse: the site, Datasette and exports."""
