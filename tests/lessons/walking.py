"""Goes through lessons as a learner could, by trying whatever a page offers."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from kartentisch.coach.lessons.pages import NEXT, LessonPage, Mistake, page_after
from kartentisch.coach.lessons.script import courses
from kartentisch.core.cards import Card
from kartentisch.text.words import Words

LESSONS = sorted({(lesson.played_as(game), name) for game in courses() for name, lesson in courses()[game].items()})


@dataclass
class Visit:
    answers: tuple[str, ...]
    page: LessonPage
    right: list[str]
    wrong: dict[str, Mistake]


def possible_answers(page: LessonPage) -> list[str]:
    """The table also sends a card that may not be played."""
    if page.task != "move":
        return list(page.view.hand if page.task == "pick" else page.choices or [NEXT])
    verbs = {action.verb for action in page.view.legal} & {"play", "discard"}
    return list(dict.fromkeys([*page.view.legal, *(f"{verb} {card}" for verb in verbs for card in page.view.hand)]))


@cache
def visits(game: str, name: str) -> list[Visit]:
    """Every page that right answers lead to, with every answer tried on it."""
    lesson = courses()[game][name]

    def visit(answers: tuple[str, ...], page: LessonPage) -> Iterator[Visit]:
        tried = [] if page.step == page.steps - 1 else possible_answers(page)
        replies = {answer: page_after(game, lesson, (*answers, answer)) for answer in tried}
        wrong = {answer: reply for answer, reply in replies.items() if reply.kind == "mistake"}
        right = [answer for answer in replies if answer not in wrong]
        yield Visit(answers, page, right, wrong)
        for answer in right:
            yield from visit((*answers, answer), replies[answer])

    return list(visit((), page_after(game, lesson, ())))


def first_way(game: str, name: str) -> list[Visit]:
    """One way from the first page to the last."""
    pages = visits(game, name)
    return pages[: pages[0].page.steps]


def said(sentence, words: Words) -> str:
    """The sentence as the browser words it."""
    wording = {"number": str, "suit": words.suit, "cards": lambda text: words.cards(map(Card, text.split()))}
    ranks = {"jack": words(f"rank-{words.pack}-J"), "queen": words(f"rank-{words.pack}-Q")}
    return words(sentence.key, **ranks, **{name: wording[t.kind](t.text) for name, t in sentence.terms.items()})
