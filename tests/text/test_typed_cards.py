import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kartentisch.core.cards import Card
from kartentisch.text.catalogue import LANGUAGES
from kartentisch.text.typed_cards import read_cards
from kartentisch.text.words import Words

WORDS = Words("en", "terminal", game="schwimmen")


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("Herz Ass, Rosen-König, schelle under", "HA HK DJ"),
        ("♥A 7♦ HA", "HA D7 HA"),
        ("♥️A ♠︎10 ❤️K", "HA S10 HK"),
        ("♥A♥K♥D", "HA HK HQ"),
        ("the ace of hearts and the Ten of Clubs", "HA C10"),
        ("KREUZ KOENIG, gruen unter, Grün Ober, Eichel-Sau", "CK SJ SQ CA"),
        ("Schiltenbanner, Rosenkönig, Schellen Puur, Eicheln Nell", "S10 HK DJ C9"),
        ("Schaufel Bauer, Ecke 7er, Rot Daus, Blatt Neun", "SJ D7 HA S9"),
        ("ah kd 10c ts", "HA DK C10 S10"),
        ("AS KS QS", "SA SK SQ"),
        ("Herz As Pik As", "HA SA"),
        ("AS Herz König Herz Dame", "SA HK HQ"),
        ("DD HB Pik B", "DQ HJ SJ"),
        ("['HA', 'Ｈ１０']", "HA H10"),
    ],
)
def test_cards_as_people_write_them(typed, cards):
    assert read_cards(typed, WORDS) == tuple(cards.split())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Rosen B", "could mean"),
        ("KA", "“KA” is not a card"),
        ("H1", "“H1” is not a card"),
        ("H11", "“H11” is not a card"),
        ("Herz Joker", "“Joker” is not a card"),
        ("Herz Ass König", "“König” is only half"),
        ("Herz Pik 7", "“Herz” is only half"),
        ("HA " * 1000, "too long"),
    ],
)
def test_unclear_cards_are_refused_with_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        read_cards(typed, WORDS)


@given(
    st.lists(st.sampled_from(Card), max_size=12),
    st.sampled_from(LANGUAGES),
    st.sampled_from(["swiss", "german", "french"]),
    st.sampled_from([str, str.upper, str.lower]),
    st.sampled_from(["NFC", "NFD"]),
    st.sampled_from([" ", ", ", "\t", "\u00a0"]),
)
def test_every_name_that_is_printed_is_read_back(cards, language, pack, case, form, joint):
    names = map(Words(language, game="zuger", pack=pack).card, cards)
    for typed in (joint.join(names), joint.join(cards)):
        assert read_cards(unicodedata.normalize(form, case(typed)), WORDS) == tuple(cards)


@given(st.lists(st.sampled_from(["as", "d", "b", "Rosen", "10", "♥", " ", "-"]) | st.text(max_size=3)).map("".join))
def test_any_text_gives_cards_or_a_sentence(typed):
    try:
        cards = read_cards(typed, WORDS)
    except ValueError as error:
        assert str(error).endswith(".")
    else:
        assert read_cards(" ".join(cards), WORDS) == cards
