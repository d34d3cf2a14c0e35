"""What both families of games are made of. Standard library only."""
