"""One look for every chart, and its way out as SVG or PNG.

Nothing here touches pyplot, so no window or display is needed, and matplotlib is only imported
when a chart is drawn.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from brownlow_db.errors import BrownlowError, UsageError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

ImageFormat = Literal["svg", "png"]

INK = "#1f2933"
GREY = "#7b8794"
PALE = "#e4e7eb"
# Okabe and Ito's colours, which stay apart for colour-blind readers.
BLUE, ORANGE, GREEN, RED, SKY, PINK = PALETTE = (
    "#0072b2",
    "#e69f00",
    "#009e73",
    "#d55e00",
    "#56b4e9",
    "#cc79a7",
)

_STYLE: dict[str, Any] = {
    # Names come from scraped pages, and a `$` in one must not start a formula.
    "text.parse_math": False,
    # Text stays text in an SVG, and equal charts are equal files.
    "svg.fonttype": "none",
    "svg.hashsalt": "brownlow-db",
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    "font.size": 9,
    "text.color": INK,
    "figure.titlesize": 12,
    "figure.titleweight": "bold",
    "figure.labelsize": 9,
    "axes.titlesize": 10,
    "axes.titlelocation": "left",
    "axes.edgecolor": GREY,
    "axes.labelcolor": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.prop_cycle": f"cycler(color={list(PALETTE)})",
    "grid.color": PALE,
    "xtick.color": GREY,
    "ytick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "legend.frameon": False,
    "savefig.dpi": 150,
}


@contextmanager
def _house_style() -> Iterator[None]:
    import matplotlib.style

    # Starting from the defaults keeps a user's matplotlibrc out of the product's charts.
    with matplotlib.style.context(["default", _STYLE]):
        yield


@contextmanager
def drawing(
    title: str, width: float = 8, height: float = 4.5, *, fit_labels: bool = True
) -> Iterator["Figure"]:
    """A titled figure, sized in inches. Draw inside the block; render it inside or after.

    Fitting the labels doubles the cost of a chart, so one with many may set its own margins.
    """
    from matplotlib.figure import Figure

    with _house_style():
        figure = Figure(figsize=(width, height), layout="constrained" if fit_labels else None)
        figure.suptitle(title, x=0.01, y=None if fit_labels else 1 - 0.06 / height, ha="left")
        yield figure


def render(figure: "Figure", image_format: ImageFormat = "svg") -> bytes:
    image = io.BytesIO()
    undated = {"Date": None} if image_format == "svg" else None
    with _house_style():
        figure.savefig(image, format=image_format, metadata=undated)
    return image.getvalue()


def image_format_of(path: Path) -> ImageFormat:
    """The format that a file's name asks for. Call it before slow work, to refuse early."""
    match path.suffix.lower():
        case ".svg":
            return "svg"
        case ".png":
            return "png"
    raise UsageError(f"Cannot tell what kind of image {path} is. End its name in .svg or .png.")


def save(figure: "Figure", path: Path) -> None:
    image = render(figure, image_format_of(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(image)
    except OSError as error:
        raise BrownlowError(
            f"Cannot write the chart {path}: {error.strerror}. Choose another place."
        ) from error
