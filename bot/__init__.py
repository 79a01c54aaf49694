"""The machinery: Discord, storage and the command line. It knows no game by name."""
