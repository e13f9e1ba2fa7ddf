unit_tests += {'cli': ['foreign-limits', 'board-command', 'commands', 'battlemaps', 'events']}
unit_tests += {'cli': unit_tests['cli'] + ['as-saved']}
