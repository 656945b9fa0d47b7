"""The Brownlow forecast: one feature frame, thin models, one simulator and one scorer."""
