from threadpoolctl import threadpool_info, threadpool_limits

from brownlow_db.forecast.features import polling
from brownlow_db.forecast.views import read_seasons
from brownlow_db.warehouse.storage.reading import reading


def test_features_are_fitted_on_one_thread_whatever_the_machine(invented_copy, monkeypatch):
    """On two, their last digits differ, and a real season's totals move by tenths of a vote."""
    threads, fit = set(), polling.fit_linear

    def counting(*given):
        threads.update(pool["num_threads"] for pool in threadpool_info())
        return fit(*given)

    monkeypatch.setattr(polling, "fit_linear", counting)
    with threadpool_limits(2), reading(invented_copy) as db:
        read_seasons(db).split(2025)
    assert threads == {1}
