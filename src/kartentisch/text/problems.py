"""Errors in the user's language. Their English is written where they are raised."""

from kartentisch.core.problems import Problem
from kartentisch.text.catalogue import Catalogue, Language


def worded(sentence: str, language: Language) -> str:
    """Any other text than a `Problem` is in the user's language already, or is another program's."""
    if language == "en" or not isinstance(sentence, Problem):
        return sentence
    arguments = {
        name: worded(value, language) if isinstance(value, str) else value for name, value in sentence.arguments.items()
    }
    return Catalogue(language, "cli")(sentence.key, **arguments)
