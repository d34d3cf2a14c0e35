"""Words: the catalogues, narration, typed card names and rule cards."""
