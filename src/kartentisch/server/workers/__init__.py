"""Work that runs beside the event loop: bots, hints, reviews and sheets."""
