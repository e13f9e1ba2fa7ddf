#define TW_PLAY_IMPLEMENTATION
#include "thinwall-play.h"
