/* The questions that raw files leave open. Each form puts its answers in the job's options, and reads the file. */

#pragma once

#include "app/files/exchange-job.h"

void tw_size_form_show (TwJob *job);

/* FALSE, with nothing shown, if the file reads with no number of records. */
gboolean tw_battle_records_form_show (TwJob *job);
