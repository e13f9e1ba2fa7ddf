unit_tests += {'edit': ['links', 'survey', 'layers', 'selection', 'tools', 'floors', 'document', 'battle-editor', 'event-tools', 'event-editor']}
