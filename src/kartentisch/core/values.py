"""Every move makes a new state, so copying one has to be cheap."""

from typing import Any, TypeVar

T = TypeVar("T", bound=type[tuple[Any, ...]])


def quick_replace(cls: T) -> T:
    """Gives a wide `NamedTuple` a `_replace` that costs by the fields changed, not by the fields it has."""
    places = {name: place for place, name in enumerate(vars(cls)["_fields"])}
    new = tuple.__new__

    def _replace(self: tuple[Any, ...], /, **changes: object) -> tuple[Any, ...]:
        values = [*self]
        for name in changes:
            values[places[name]] = changes[name]
        return new(cls, values)

    cls._replace = _replace  # type: ignore[attr-defined]
    return cls
