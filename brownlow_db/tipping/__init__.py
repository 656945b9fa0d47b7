"""Club ratings, tips and the simulated season."""
