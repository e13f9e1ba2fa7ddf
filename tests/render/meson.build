unit_tests += {'render': ['layers', 'viewport', 'maze', 'battle-overlay', 'event-map', 'shapes', 'sight']}
