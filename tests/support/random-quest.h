/* Small seeded quests that use every feature of the rules, with few enough states to list them all. */

#pragma once

#include "model/events/quest.h"

TwAdventure *tw_test_random_quest (GRand *rand);
