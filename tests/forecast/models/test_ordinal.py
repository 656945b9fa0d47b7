import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

pytest.importorskip("statsmodels")

from statsmodels.miscmodels.ordinal_model import OrderedModel
from statsmodels.tools.numdiff import approx_fprime

from brownlow_db.forecast.insights.significance import term_table
from brownlow_db.forecast.insights.topics import insight
from brownlow_db.forecast.models.articles.ordered_logit import OrderedLogit
from brownlow_db.forecast.models.articles.ordinal import Ordinal


def invented_votes(seed, slopes=(1.5, -0.7, 0.0), rows=600):
    random = np.random.default_rng(seed)
    inputs = random.standard_normal((rows, len(slopes)))
    return np.digitize(inputs @ slopes + random.logistic(size=rows), [1, 2, 3]), inputs


@settings(max_examples=20)
@given(st.integers(0, 1000))
def test_the_exact_gradient_is_the_numerical_one(seed):
    model = OrderedLogit(*invented_votes(seed))
    params = np.random.default_rng(seed).uniform(-1, 1, 6)
    numerical = approx_fprime(params, model.loglike, centered=True)
    assert model.score(params) == pytest.approx(numerical, abs=1e-3)


def test_the_fit_and_its_errors_are_those_of_plain_statsmodels():
    votes, inputs = invented_votes(0)
    ours = OrderedLogit(votes, inputs).solve()
    plain = OrderedModel(votes, inputs, distr="logit").fit(method="bfgs", disp=False)
    assert ours.params == pytest.approx(plain.params, abs=1e-3)
    assert ours.bse == pytest.approx(plain.bse, rel=1e-2)
    assert ours.aic == pytest.approx(plain.aic, abs=0.01)


@pytest.mark.filterwarnings("error")
def test_a_flag_that_always_polls_and_a_repeated_column_still_fit():
    votes, inputs = invented_votes(0)
    medal = (votes == 3) & (np.arange(len(votes)) < 60)
    fit = OrderedLogit(votes, np.column_stack([inputs, inputs[:, 0], medal])).solve()
    assert fit.params[0] == pytest.approx(fit.params[3], abs=0.01)
    assert 3 < fit.params[4] < 20


def test_stepwise_drops_noise_and_keeps_the_rest():
    votes, inputs = invented_votes(0, slopes=(1.5, -0.7, 0.4, 0.0))
    fit = OrderedLogit(votes, inputs).solve()
    table = term_table(fit, np.array(["strong", "pair", "pair", "noise"]))
    assert table["term", "columns", "dropped_at"].rows() == [
        ("strong", 1, None),
        ("pair", 2, None),
        ("noise", 1, 1),
    ]
    without_pair = OrderedLogit(votes, inputs[:, [0, 3]]).solve()
    assert table["aic_change"][1] == pytest.approx(without_pair.aic - fit.aic, abs=0.01)
    assert table["p_value"][1] < 0.001 < 0.05 < table["p_value"][2]


def test_the_chances_are_the_mean_of_the_articles_monte_carlo(split):
    model = Ordinal()
    model.fit(split.history)
    match = split.games.filter(split.games.rows["match_id"] == split.games.rows["match_id"][0])
    weights = model.regression.model.predict(model.regression.params, model.columns.of(match))
    random, counts = np.random.default_rng(0), np.arange(20_000)
    taken = np.zeros((len(counts), len(weights)), bool)
    for votes in (3, 2, 1):
        lots = np.log(weights[:, votes] + 1e-300) + random.gumbel(size=taken.shape)
        drawn = np.where(taken, -np.inf, lots).argmax(1)
        taken[counts, drawn] = True
        simulated = np.bincount(drawn, minlength=len(weights)) / len(counts)
        assert model.predict(match)[f"p{votes}"].to_numpy() == pytest.approx(simulated, abs=0.015)


def test_significance_covers_statistics_opinions_and_the_player(warehouse):
    found = insight(warehouse, "significance")
    assert {"kicks", "coaches_votes", "captain", "past_votes"} <= set(found.table["term"])
    assert "2022-2024" in found.title
    assert found.table["dropped_at"][0] is None
    assert found.table["dropped_at"].count() > 0
