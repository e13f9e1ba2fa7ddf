unit_tests += {'cli': ['board-command', 'commands', 'battlemaps', 'events']}
