"""Plays every lesson through the engine, with every answer that the table lets a learner give."""

import re

import pytest
from fluent.syntax import FluentParser, ast
from pydantic import ValidationError

from kartentisch.coach.lessons.pages import page_after
from kartentisch.coach.lessons.script import Lesson, LessonError, courses
from kartentisch.core.cards import Card
from kartentisch.games import GAMES
from kartentisch.games.thirtyone.hands import THIRTY_ONE, evaluate
from kartentisch.games.zuger.scoring import NEEDED
from kartentisch.text.catalogue import LANGUAGES, sources
from kartentisch.text.words import Words
from tests.lessons.walking import LESSONS, first_way, said, visits

every_lesson = pytest.mark.parametrize(("game", "name"), LESSONS)
THIRTY_ONE_LESSONS = [(game, name) for game, name in LESSONS if GAMES[game].family == "thirtyone"]


def sentences(game, name):
    for visit in visits(game, name):
        yield visit.page.sentence
        yield from (mistake.sentence for mistake in visit.wrong.values())


def catalogue_texts(language):
    """Each text of lessons.ftl by its key, as its source."""
    source = sources(language, "lessons")[0]
    for message in FluentParser().parse(source).body:
        if isinstance(message, ast.Message):
            parts = {"": message.value} | {f".{part.id.name}": part.value for part in message.attributes}
            for suffix, pattern in parts.items():
                yield message.id.name + suffix, source[pattern.span.start : pattern.span.end]


def test_every_game_has_a_course():
    assert set(courses()) == set(GAMES)


@every_lesson
def test_every_way_through_a_lesson_reaches_its_closing_words(game, name):
    for visit in visits(game, name):
        if visit.page.step < visit.page.steps - 1:
            assert visit.right, f"{visit.page.sentence.key} has no right answer"
        else:
            assert visit.page.task == "read"
    assert any(visit.wrong for visit in visits(game, name)), "a lesson is something to do, not only to read"


@every_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_and_every_wrong_answer_has_its_words(game, name, language):
    words = Words(language, "lessons", game=game)
    assert words(f"lessons-title-{name}")
    for sentence in sentences(game, name):
        assert len(said(sentence, words).split()) <= 40, f"{sentence.key} is too long for the teacher's bubble"


@every_lesson
def test_a_stuck_learner_is_pointed_to_a_right_answer(game, name):
    for visit in visits(game, name):
        assert all(mistake.marks[0] in visit.right for mistake in visit.wrong.values())


@every_lesson
def test_whatever_the_teacher_points_at_is_on_the_table(game, name):
    steps = courses()[game][name].steps(game)
    for visit in first_way(game, name):
        step, view = steps[visit.page.step][1], visit.page.view
        in_reach = {*view.hand, *getattr(view, "middle", ()), *view.legal, *(action.verb for action in view.legal)}
        assert set(step.mark) <= in_reach | ({"slate"} if view.family == "zuger" else set())


def test_the_zuger_course_tells_a_schieber_player_that_all_tricks_bring_no_bonus():
    words = Words("de-CH", "lessons", game="zuger")
    told = " ".join(said(visit.page.sentence, words) for visit in first_way("zuger", "tricks"))
    assert re.search("Schieber.*alle Stiche macht, bekommt nichts extra", told)


def test_the_catalogue_has_no_sentence_that_no_lesson_says():
    spoken = {sentence.key for lesson in LESSONS for sentence in sentences(*lesson)}
    keys = [key for key, _ in catalogue_texts("en")]
    assert set(keys[keys.index("lessons-wrong-needed") :]) <= spoken


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_sentence_gets_its_figures_from_the_engine(language):
    for key, text in catalogue_texts(language):
        assert set(re.findall(r"\d+", text)) <= {str(NEEDED), str(THIRTY_ONE)}, key


@pytest.mark.parametrize(("game", "name"), THIRTY_ONE_LESSONS)
def test_an_exchange_is_only_called_worse_when_it_is(game, name):
    for visit in visits(game, name):
        view, right = visit.page.view, visit.right[:1]
        for answer, mistake in visit.wrong.items():
            if "after" not in mistake.sentence.terms or mistake.sentence.key.endswith((".feeds", ".broken")):
                continue
            after = float(mistake.sentence.terms["after"].text)
            assert after == worth_after(view, answer)
            if mistake.sentence.key.endswith(".no-gain") or right == ["draw"]:
                assert after <= view.worth.value
            else:
                assert after < worth_after(view, *right), f"{visit.page.sentence.key}: {answer}"


def worth_after(view, move):
    verb, *cards = move.split()
    hand = view.middle if verb == "swap-all" else set(view.hand) ^ set(map(Card, cards))
    return evaluate(tuple(hand), view.options).value


@every_lesson
def test_the_table_takes_moves_only_when_asked_and_gives_no_sum_away(game, name):
    for visit in visits(game, name):
        view = visit.page.view
        assert view.seat == 0
        assert bool(view.legal) == (visit.page.task == "move")
        if visit.page.task in ("choose", "pick"):
            assert not getattr(view, "worth", None) and not getattr(view, "own_weis", None)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(("game", "minutes", "words_a_minute"), [("31er-jass", 10, 80), ("zuger", 15, 180)])
def test_a_course_fits_its_time(game, minutes, words_a_minute, language):
    """At a child's or an adult's pace of reading, with 8 seconds for each move or answer, and 2 to tap on."""
    words = Words(language, "lessons", game=game)
    lessons = [(lesson.played_as(game), name) for name, lesson in courses()[game].items()]
    pages = [visit.page for lesson in lessons for visit in first_way(*lesson)]
    reading = sum(len(said(page.sentence, words).split()) for page in pages) / words_a_minute
    doing = sum(2 if page.task == "read" else 8 for page in pages) / 60
    assert reading + doing <= minutes


def one_step_lesson(**step):
    scene = {"hands": ["DA DJ H9", "SA"], "rest": "C7", "step": [{"say": "cards-done", **step}]}
    return Lesson.model_validate({"scene": [scene]})


@pytest.mark.parametrize(
    ("fact", "complaint"),
    [("worth = 20", "by the rules it is 21"), ("worth", "by the rules it is 21"), ("SA", "cannot see SA")],
)
def test_a_fact_that_the_engine_does_not_bear_out_is_refused(fact, complaint):
    with pytest.raises(LessonError, match=complaint):
        page_after("31er-jass", one_step_lesson(facts={"worth": fact}), [])


def test_a_misspelt_field_is_refused():
    with pytest.raises(ValidationError, match="moves"):
        one_step_lesson(moves="knock")
