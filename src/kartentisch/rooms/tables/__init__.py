"""A card table: who sits where, the stored entries, and the table in memory."""
