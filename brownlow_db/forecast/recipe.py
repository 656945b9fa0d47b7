"""How a forecast is to be made."""

from collections.abc import Callable
from dataclasses import dataclass, field

from brownlow_db.errors import UsageError
from brownlow_db.forecast.inputs import check_inputs
from brownlow_db.forecast.models import MODELS, Model, make_model, model_name

SIMULATIONS = 20_000
MOST_SIMULATIONS = 100_000


@dataclass
class Recipe:
    model: str = "default"
    # Inputs to treat as absent.
    without: tuple[str, ...] = ()
    simulations: int = SIMULATIONS
    # Seeds the simulated counts. Models always train alike.
    seed: int = 0
    # Seconds that a searching model may take for a season.
    budget: float | None = None
    progress: Callable[[str], None] | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.model = model_name(self.model)
        self.without = check_inputs(self.without)
        if not 1 <= self.simulations <= MOST_SIMULATIONS:
            raise UsageError(f"Choose from 1 to {MOST_SIMULATIONS:,} simulations.")
        if self.seed < 0:
            raise UsageError("The seed must be 0 or more.")
        if self.budget is not None and not 0 < self.budget < float("inf"):
            raise UsageError("The budget must be a number of seconds above 0.")

    @property
    def is_built_in(self) -> bool:
        """Only built-in models are cached, as an analyst's own may change at any time."""
        return self.model in MODELS

    def new_model(self) -> Model:
        settings = {"budget": self.budget, "progress": self.progress}
        return make_model(self.model, {name: value for name, value in settings.items() if value})
