unit_tests += {'cli': ['foreign-limits', 'board-command', 'commands', 'battlemaps', 'events', 'maps']}
unit_tests += {'cli': unit_tests['cli'] + ['streams']}
unit_tests += {'cli': unit_tests['cli'] + ['as-saved']}
