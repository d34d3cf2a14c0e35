"""What tables, slates and events do: a log, its state, who may do what, and what each is told.

A host passes in the store, the clock and the bot runner (`services.py`). Nothing here needs a server or a thread.
"""
