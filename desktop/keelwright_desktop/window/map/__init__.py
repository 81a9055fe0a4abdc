"""The map: to set a scene on, and to watch a fight on."""
