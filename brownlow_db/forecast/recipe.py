"""How a forecast is to be made."""

from collections.abc import Callable
from dataclasses import dataclass, field

from brownlow_db.errors import UsageError
from brownlow_db.forecast.features.columns import check_inputs
from brownlow_db.forecast.models import Model, ModelChoice, make_model, model_name

SIMULATIONS = 20_000

Progress = Callable[[str], None]


def quiet(message: str) -> None:
    """Report no progress."""


@dataclass
class Recipe:
    # A built-in model's name, or what to call `own`.
    model: str = "default"
    # Inputs to treat as absent.
    without: tuple[str, ...] = ()
    simulations: int = SIMULATIONS
    # Seeds the simulated counts. Models always train alike.
    seed: int = 0
    # Seconds that a searching model may take for a season.
    budget: float | None = None
    progress: Progress = field(default=quiet, repr=False, compare=False)
    # A user's class or instance. It may change at any time, so its results are never kept.
    own: ModelChoice | None = None
    # Tables of the user's own figures, to learn from as well.
    with_tables: tuple[str, ...] = ()
    # Stands in for the default model's slowest step, so that a caller can keep its result.
    fit_stages: Callable[..., object] | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.own is None:
            self.model = model_name(self.model)
        self.without = check_inputs(self.without)
        if self.budget is not None and not 0 < self.budget < float("inf"):
            raise UsageError("The budget must be a number of seconds above 0.")

    def new_model(self) -> Model:
        settings = {"budget": self.budget, "progress": self.progress, "fit_stages": self.fit_stages}
        choice = self.model if self.own is None else self.own
        return make_model(choice, {name: value for name, value in settings.items() if value})
