unit_tests += {'edit': ['board-editor', 'links', 'survey', 'layers', 'selection', 'tools', 'floors', 'document', 'battle-editor', 'event-tools', 'event-editor']}
