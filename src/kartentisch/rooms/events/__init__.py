"""Events: the room that stands above the slates and tables of a tournament or a season."""
