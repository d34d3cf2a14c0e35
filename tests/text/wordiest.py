"""The house rules that make the longest rule cards, and the pages that those may take."""

WORDIEST = [
    (
        "31er-jass",
        {
            "pack": 52,
            "exchange": "middle",
            "dealer_choice": True,
            "swap_all": "closes",
            "push": True,
            "first_lap_knock": False,
            "empty_stock": "score",
            "fire": "all-pay",
            "thirty_one": "all-pay",
            "ties": "ranked",
            "lives": 9,
            "knocker_pays_double": True,
        },
        1,
    ),
    (
        "zuger",
        {
            "target": 2000,
            "ending": "first",
            "factors": {"C": 4, "S": 3, "H": 3, "D": 4},
            "compulsory": ["C", "S", "D"],
            "weis_saves": False,
            "low_fours": False,
        },
        2,
    ),
]
