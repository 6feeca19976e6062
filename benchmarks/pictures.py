"""CPU time to compose and encode each kind of picture, and its size: `python -m benchmarks.pictures`."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate
from random import Random
from statistics import median, quantiles
from time import process_time

from bot import art
from bot.art.themes import CHOICES
from bot.common.words import words_for
from bot.games.solo21.picture import solo21_table
from bot.games.tricks.scene import Scene
from tools.art_workshop.matches import positions
from tools.art_workshop.scenes import COMPUTERS, RULES_PAGES, trick_table

Picture = Callable[[], bytes]


def trick_tables(theme: str) -> Iterator[Picture]:
    for form in ("mariaccia", "mariaccia-4", "briscola", "briscola-4"):
        for state in positions(form, seed=0):
            yield partial(trick_table, Scene(state.view(0), words_for("en"), COMPUTERS), theme)


def solo21_tables(theme: str) -> Iterator[Picture]:
    for seed in range(20):
        for state in positions("solo21", seed):
            yield partial(solo21_table, state.table, theme, words_for("en"))


def charts(theme: str) -> Iterator[Picture]:
    random = Random(0)
    for matches in range(1, 500, 20):
        ratings = list(accumulate((random.randint(-25, 25) for _ in range(matches)), initial=1000))
        yield partial(art.rating_chart, ratings, theme, words_for("en"))
        chances = [random.uniform(0.3, 0.7) for _ in range(3 + matches // 4)]
        yield partial(art.chance_chart, chances, (0, 1, 2), theme, words_for("en"))


def rules_pages(theme: str) -> Iterator[Picture]:
    for language in ("en", "it"):
        for page in RULES_PAGES:
            yield partial(art.rules_picture, page, RULES_PAGES[page], theme, words_for(language))


def measure(picture: Picture) -> tuple[float, int]:
    start = process_time()
    size = len(picture())
    return 1000 * (process_time() - start), size


def summary(pictures: list[Picture]) -> str:
    times, sizes = zip(*map(measure, pictures), strict=True)
    slow = quantiles(times, n=20, method="inclusive")[-1]
    kilobytes = f"{median(sizes) / 1000:.0f} | {max(sizes) / 1000:.0f}"
    return f"{len(times)} | {median(times):.1f} | {slow:.1f} | {kilobytes}"


def main() -> None:
    print("| picture | pass | drawn | median ms | 95th percentile ms | median kB | largest kB |")
    print("|---|---|---|---|---|---|---|")
    for kind in (trick_tables, solo21_tables, charts, rules_pages):
        pictures = [picture for theme in CHOICES for picture in kind(theme)]
        # The first pass pays for lettering each new line; the second is a bot that has been up a while.
        for name in ("first", "second"):
            print(f"| {kind.__name__.replace('_', ' ')} | {name} | {summary(pictures)} |")


if __name__ == "__main__":
    main()
