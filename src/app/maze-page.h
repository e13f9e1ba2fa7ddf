/* The Maze page. */

#pragma once

#include "app/workspace.h"

TwWorkspace *tw_maze_page_new (TwDocument *document);
