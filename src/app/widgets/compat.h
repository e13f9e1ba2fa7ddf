/* Dialogs, which differ between the oldest GTK and libadwaita that Thinwall supports and the newest. Every version
 * check lives here. */

#pragma once

#include <adwaita.h>

typedef struct {
  const char *id;
  const char *label; /* translated, with a mnemonic */
  AdwResponseAppearance appearance;
} TwResponse;

typedef void (*TwResponseFunc) (const char *response, gpointer user_data);

/* Shows a modal alert. The heading and body are plain text. `responses` ends with an empty one; the first is what
 * Escape gives, and the last that is coloured, or else the first, is what Return gives.
 * `content`, `body` and `respond` may be NULL. */
GObject *tw_alert_show (GtkWindow *parent, const char *heading, const char *body, GtkWidget *content,
                        const TwResponse *responses, TwResponseFunc respond, gpointer user_data);
void tw_alert_enable_response (GObject *alert, const char *id, gboolean enabled);

/* Shows a modal dialog that Escape closes. `content` brings its own header bar. A height of -1 fits the content. */
GtkWidget *tw_dialog_show (GtkWindow *parent, const char *title, GtkWidget *content, int width, int height);
void tw_dialog_close (GtkWidget *dialog);

/* The About dialog has the same properties in every version. `terms` is plain text. */
#if ADW_CHECK_VERSION(1, 5, 0)
#define TW_TYPE_ABOUT ADW_TYPE_ABOUT_DIALOG
#else
#define TW_TYPE_ABOUT ADW_TYPE_ABOUT_WINDOW
#endif
void tw_about_show (GtkWidget *about, GtkWindow *parent, const char *title, const char *terms_title, const char *terms);

typedef struct {
  const char *title;
  GListModel *filters; /* of GtkFileFilter */
  const char *name;    /* to save under; NULL to open a file */
  GFile *beside;       /* start in this file's folder; may be NULL */
  gboolean folder;     /* ask for a folder; there are no filters and no name then */
} TwFileRequest;

/* `file` is NULL if the user cancelled. */
typedef void (*TwFileFunc) (GFile *file, gpointer user_data);

void tw_choose_file (GtkWindow *parent, const TwFileRequest *request, TwFileFunc chosen, gpointer user_data);

/* Whether one of these dialogs is open. */
gboolean tw_has_dialog (GtkWindow *parent);

/* Colours are 0xRRGGBB. The button notifies "rgba". */
GtkWidget *tw_colour_button_new (const char *name);
int tw_colour_button_get (GtkWidget *button);
void tw_colour_button_set (GtkWidget *button, int colour);

/* Makes a button's menu tell screen readers which items are radio items and which are checks. */
void tw_menu_button_keep_roles (GtkMenuButton *button);
