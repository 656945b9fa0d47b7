"""The weights of the tipping model, refitted before each season on the seasons before it."""

import numpy as np

from brownlow_db.tipping.ratings.history import Carried, Floats, History, Integers

# What a tip knows of the teams. Each case has its own weights, as a last team says less.
TEAMS = ("none", "last", "named")
NONE, LAST, NAMED = range(len(TEAMS))

# Where each fit starts from, and all that a warehouse of one season has: each term's weight in
# the three cases as it stood after 2014, and then how far it may be expected to stray.
_PRIORS = {
    "margin": (0.43, 0.29, 0.19, 0.2),
    "shots": (0.47, 0.39, 0.34, 0.2),
    "inside_fifties": (0.6, 0.65, 0.74, 0.4),
    "team": (0, 53, 92, 25),
    "home": (1.0, 1.5, 1.7, 2),
    "travel": (0.46, 0.51, 0.49, 0.5),
    "familiarity": (3.8, 3.4, 3.0, 1.5),
}
TERMS = list(_PRIORS)
CLUB_TERMS, GROUND_TERMS = slice(0, 4), slice(4, 7)
PRIOR_WEIGHTS = np.array([row[:-1] for row in _PRIORS.values()]).T
KEPT_PER_SEASON = 0.5 ** (1 / 8)

PRIOR_ERROR = 36.0
PRIOR_ERROR_MATCHES = 100
ERROR_KEPT_PER_SEASON = 0.5 ** (1 / 3)

_PRIOR_PRECISION = np.diag([(PRIOR_ERROR / row[-1]) ** 2 for row in _PRIORS.values()])


def fit_each_season(
    history: History, terms: Floats, margins: Floats, cases: Integers, carried: Carried
) -> tuple[Floats, Floats]:
    """Least squares that is drawn towards the prior, and in which old seasons fade.

    `terms` is by case, match and term. A match teaches its own case and those that know less.
    Gives the weights by stage, case and term, and the standard deviation of a tip's error by stage.
    """
    grams = carried.setdefault("grams", np.zeros((*PRIOR_WEIGHTS.shape, len(TERMS))))
    moments = carried.setdefault("moments", np.zeros(PRIOR_WEIGHTS.shape))
    match_seasons, fits = history.column("season"), {}
    squares, count = carried.get("misses", (0.0, 0.0))
    for season in dict.fromkeys(stage.season for stage in history.stages):
        pulls = moments + PRIOR_WEIGHTS @ _PRIOR_PRECISION
        weights = np.linalg.solve(grams + _PRIOR_PRECISION, pulls[..., None])[..., 0]
        variance = (squares + PRIOR_ERROR_MATCHES * PRIOR_ERROR**2) / (count + PRIOR_ERROR_MATCHES)
        fits[season] = weights, np.sqrt(variance)

        played = np.flatnonzero((match_seasons == season) & history.played)
        misses = margins[played] - (terms[cases[played], played] * weights[cases[played]]).sum(1)
        squares = squares * ERROR_KEPT_PER_SEASON + misses @ misses
        count = count * ERROR_KEPT_PER_SEASON + len(misses)
        for case in range(len(TEAMS)):
            lessons = played[cases[played] >= case]
            own = terms[case, lessons]
            grams[case] = grams[case] * KEPT_PER_SEASON + own.T @ own
            moments[case] = moments[case] * KEPT_PER_SEASON + own.T @ margins[lessons]
    carried["misses"] = squares, count
    by_stage, errors = zip(*(fits[stage.season] for stage in history.stages), strict=True)
    return np.array(by_stage), np.array(errors)
