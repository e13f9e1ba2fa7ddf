/* Finds what would stop the player. A check is a row of one table, so a new one is a function and a line. */

#pragma once

#include "analysis/maze/gathering.h"
#include "model/core/region.h"

typedef enum {
  TW_SEVERITY_ERROR,
  TW_SEVERITY_WARNING,
  TW_SEVERITY_NOTE,
  TW_N_SEVERITIES
} TwSeverity;

typedef struct TwChecker TwChecker;
typedef struct TwProblem TwProblem;

/* Labels are untranslated. */
typedef struct {
  const char *id, *label;
  TwSeverity severity;
  gboolean needs_entrance;
  void (*run) (TwChecker *checker);
  const char *fix_label; /* NULL without a quick fix */
  void (*fix) (const TwProblem *problem, TwAdventure *adventure);
} TwCheck;

/* Ends with a row whose id is NULL. */
extern const TwCheck tw_checks[];

struct TwProblem {
  const TwCheck *check;
  char *message;    /* translated plain text */
  GArray *tiles;    /* of TwLocation, all on one floor; it may be empty */
  TwLocation at;    /* the first tile in row order; without tiles, TW_NO_LOCATION or a bad entrance's place */
  int event, table; /* the id of the event at fault, or 0, and a floor that its table serves */
  int set, map;     /* the indices of the battlemap at fault, or -1 */
  char *about;      /* see TwIntent */
  gboolean intended;
};

typedef struct {
  TwMovementIndex *movement; /* with the snapshot that was checked; routes can use it too */
  GPtrArray *problems;       /* of TwProblem: errors, warnings, then notes, each by check and then by place */
  GPtrArray *reachable;      /* a TwRegion for each floor; all are empty without an entrance */
  GArray *key_order;         /* of TwKeyFind: an order in which the keys can be collected */
  TwKeys *keys;              /* every key that can be had */
} TwReport;

/* Runs every check. It only reads, so it may run in any thread on an adventure that the caller holds a reference to.
 * It fails only when cancelled. */
TwReport *tw_check_adventure (const TwAdventure *adventure, GCancellable *cancellable, GError **error);
void tw_report_free (TwReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwReport, tw_report_free)

/* Leaves out those marked as intended. */
int tw_report_count (const TwReport *self, TwSeverity severity);

/* "error", "warning" or "note", for scripts. */
const char *tw_severity_get_key (TwSeverity severity);
const char *tw_severity_describe (TwSeverity severity);

/* Both are called inside a transaction. Tiles and maps that are gone since the check are passed over. */
void tw_problem_set_intended (const TwProblem *self, TwAdventure *adventure, gboolean intended);
void tw_problem_fix (const TwProblem *self, TwAdventure *adventure);
