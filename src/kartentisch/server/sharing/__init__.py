"""How friends reach this computer: the home network, or a tunnel."""
