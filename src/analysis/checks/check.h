/* Finds what would stop the player. A check is a row of one table, so a new one is a function and a line. */

#pragma once

#include "analysis/maze/movement.h"
#include "analysis/play/game.h"
#include "model/core/region.h"
#include "model/data/cell-walk.h"

#include <gio/gio.h>

typedef enum {
  TW_SEVERITY_ERROR,
  TW_SEVERITY_WARNING,
  TW_SEVERITY_NOTE,
  TW_N_SEVERITIES
} TwSeverity;

typedef enum {
  TW_VERDICT_NONE,    /* there is no entrance */
  TW_VERDICT_PENDING, /* only the quick checks have run */
  TW_VERDICT_SOUND,   /* the goal can be reached from every state that play can reach */
  TW_VERDICT_BROKEN,
  TW_VERDICT_UNDECIDED /* the search ran out of its budget */
} TwVerdict;

typedef enum {
  TW_CHECK_QUICK,
  TW_CHECK_DECIDED, /* it reads a search that has decided, from an entrance that can be used */
  TW_CHECK_LAST     /* it tells of a search that ran out, and cannot be marked as intended */
} TwCheckStage;

typedef struct TwChecker TwChecker;
typedef struct TwProblem TwProblem;

/* Labels are untranslated. */
typedef struct {
  const char *id, *label;
  TwSeverity severity;
  TwCheckStage stage;
  void (*run) (TwChecker *checker);
  const char *fix_label; /* NULL without a quick fix */

  /* NULL too for a problem on an edge, whose fix is the editor's making a gate there. */
  void (*fix) (const TwProblem *problem, TwAdventure *adventure);
} TwCheck;

/* Ends with a row whose id is NULL. */
extern const TwCheck tw_checks[];

struct TwProblem {
  const TwCheck *check;
  char *message;         /* translated plain text */
  GArray *tiles;         /* of TwLocation, all on one floor; it may be empty */
  TwLocation at;         /* the first tile in row order; without tiles, TW_NO_LOCATION or a bad entrance's place */
  TwSide side;           /* of that tile, for a problem on an edge; or TW_NO_SIDE */
  int event, table;      /* the id of the event at fault, or 0, and a floor that its table serves */
  int set, map;          /* the indices of the battlemap at fault, or -1 */
  TwWorldPlace in_world; /* the zone at fault, or none; its tile is (-1, -1) for the whole zone */
  TwWorldPlace cause;    /* a tile to show in its place, as the one that blocks an exit; or none */
  TwRegion *zone_tiles;  /* those of that zone to outline, or NULL */
  char *about;           /* see TwIntent */
  GArray *moves;         /* of TwPlayMove, from the start into a state from which the goal cannot be reached; or NULL */
  TwCellPlace cell;      /* with `is_in_cell`; its row or its column may be -1 */
  gboolean is_in_cell, intended;
  gboolean lacks_fix; /* its check's quick fix could do nothing for it */
};

typedef struct {
  const char *key;
  TwLocation at;
} TwKeyFind;

/* Any thread may read one. */
typedef struct {
  TwMovementIndex *movement; /* with the snapshot that was checked; routes can use it too */
  TwPack *pack;
  GPtrArray *problems;  /* of TwProblem: errors, warnings, then notes, each by check and then by place */
  GPtrArray *reachable; /* a TwRegion for each floor; all are empty until a search has decided */
  GArray *key_order;    /* of TwKeyFind: each key that can be gained, after those that it takes to get there */
  TwVerdict verdict;
  gboolean is_world_alone;
  GArray *solution; /* of TwPlayMove, from the start to the finish; or NULL */
} TwReport;

/* Both only read, so they may run in any thread on an adventure that the caller holds a reference to. They return NULL
 * only when cancelled. */

/* Runs the checks that need no search. */
TwReport *tw_check_quickly (const TwAdventure *adventure, GCancellable *cancellable);

/* A new report with the search's verdict and problems too. `effort` multiplies its budget. */
TwReport *tw_check_exactly (const TwReport *quick, guint effort, GCancellable *cancellable);

/* Both in turn. */
TwReport *tw_check_adventure (const TwAdventure *adventure, guint effort);

TwReport *tw_report_ref (const TwReport *self);
void tw_report_unref (TwReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TwReport, tw_report_unref)

/* Leaves out those marked as intended. */
int tw_report_count (const TwReport *self, TwSeverity severity);

/* "sound", "broken" or "undecided", for scripts; else NULL. */
const char *tw_verdict_get_key (TwVerdict verdict);

/* A sentence on the verdict, or NULL if there is none. */
char *tw_report_describe_verdict (const TwReport *self);

/* "error", "warning" or "note", for scripts. */
const char *tw_severity_get_key (TwSeverity severity);
const char *tw_severity_describe (TwSeverity severity);

TwProblem *tw_problem_copy (const TwProblem *self);
void tw_problem_free (TwProblem *self);

/* Both are called inside a transaction. Tiles and maps that are gone since the check are passed over. */
void tw_problem_set_intended (const TwProblem *self, TwAdventure *adventure, gboolean intended);
void tw_problem_fix (const TwProblem *self, TwAdventure *adventure);
