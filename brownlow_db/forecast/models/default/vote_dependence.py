"""How the three votes differ, and how each affects the later ones.

Umpires spread their votes over both teams, and a favourite whom they pass over for one vote is
less likely to get the next than independent draws would have it.
"""

from dataclasses import dataclass

import numpy as np

from brownlow_db.forecast.draws import Array, Outcomes, fit_linear

# The earlier and the later draw of each pair, in the order that `vote_chances` takes them.
_PAIRS = ((0, 1), (0, 2), (1, 2))
_RIDGE = 10.0


@dataclass(frozen=True)
class Dependence:
    # Coefficients [pair, relation] and [draw, control].
    of_relations: Array
    of_controls: Array

    def between(self, related: Array) -> Array:
        """The dependence as `vote_chances` takes it."""
        return np.moveaxis(related @ self.of_relations.T, -1, 0)

    def given(self, related: Array, outcomes: Outcomes) -> Array:
        """What the real winners of the earlier draws add to the log-weights."""
        shifts: Array = _to_winners(related, outcomes) @ self.of_relations.ravel()
        return shifts

    def apart(self, controls: Array) -> Array:
        """What each draw adds to the log-weights of its own accord."""
        return np.moveaxis(controls @ self.of_controls.T, -1, 0)


def relations(strengths: Array, teams: Array) -> Array:
    """Being a team-mate of the one drawn, and being stronger: [match, drawn, player, relation]."""
    team_mates = teams[:, None, :] == teams[:, :, None]
    passed_over = np.maximum(strengths[:, None, :] - strengths[:, :, None], 0)
    return np.stack([team_mates, passed_over], axis=-1, dtype=np.float32)


def fit_dependence(
    related: Array, outcomes: Outcomes, offset: Array, controls: Array
) -> Dependence:
    """Each draw has its own coefficients for `controls` [match, player, control]."""
    shifts = _to_winners(related, outcomes)
    by_draw = np.einsum("de,mpc->dmpec", np.eye(3, dtype=np.float32), controls)
    inputs = np.concatenate([shifts, by_draw.reshape(*shifts.shape[:3], -1)], axis=-1)
    fitted = fit_linear(
        np.concatenate(inputs), outcomes.as_matches(), np.ones(1), _RIDGE, np.concatenate(offset)
    )
    parts = np.split(fitted.astype(np.float32), [shifts.shape[-1]])
    return Dependence(*(part.reshape(3, -1) for part in parts))


def _to_winners(related: Array, outcomes: Outcomes) -> Array:
    """Relations to the earlier draws' winners, as [draw, match, player, pair and relation]."""
    to_winners = np.einsum("dmi,mipr->dmpr", outcomes.winners[:2], related)
    shifts = np.zeros((*outcomes.winners.shape, len(_PAIRS), related.shape[-1]), np.float32)
    for pair, (earlier, later) in enumerate(_PAIRS):
        shifts[later, :, :, pair] = to_winners[earlier]
    return shifts.reshape(*outcomes.winners.shape, -1)
