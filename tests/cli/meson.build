unit_tests += {'cli': ['foreign-limits', 'board-command', 'commands', 'battlemaps', 'events']}
