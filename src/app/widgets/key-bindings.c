#include "app/widgets/key-bindings.h"

#include "app/widgets/widgets.h"

#define MODIFIERS (GDK_CONTROL_MASK | GDK_SHIFT_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)
#define MOST_LAYOUTS 4

/* Hardware codes are the same under X11 and Wayland. This one is A on a US keyboard, and a letter on every other. */
#define LETTER_CODE 38

typedef struct {
  guint keyval;
  GdkModifierType modifiers;
} Key;

/* 0 if the keypad has no such key. */
static guint
find_keypad_twin (guint keyval)
{
  const char *name = keyval == GDK_KEY_plus     ? "Add"
                     : keyval == GDK_KEY_minus  ? "Subtract"
                     : keyval == GDK_KEY_Return ? "Enter"
                                                : gdk_keyval_name (keyval);
  g_autofree char *twin_name = g_strconcat ("KP_", name, NULL);
  guint twin = gdk_keyval_from_name (twin_name);

  return twin == GDK_KEY_VoidSymbol ? 0 : twin;
}

/* Each alternative, followed by its twin. */
static GArray *
parse (const char *shortcut)
{
  g_auto (GStrv) alternatives = g_strsplit (shortcut, "|", -1);
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (Key));

  for (char **text = alternatives; *text; text++) {
    Key key;

    if (!gtk_accelerator_parse (*text, &key.keyval, &key.modifiers))
      g_critical ("%s is no shortcut", *text);
    g_array_append_val (keys, key);
    if ((key.keyval = find_keypad_twin (key.keyval)))
      g_array_append_val (keys, key);
  }
  return keys;
}

void
tw_shortcut_add (gpointer controller, const char *shortcut, GtkShortcutAction *action, const char *target)
{
  g_autoptr (GArray) keys = parse (shortcut);

  /* Menus show the last key added for an action, so the first goes in last. */
  for (guint i = keys->len; i > 0; i--) {
    Key key = g_array_index (keys, Key, i - 1);
    GtkShortcut *added = gtk_shortcut_new (gtk_keyval_trigger_new (key.keyval, key.modifiers), g_object_ref (action));

    if (target)
      gtk_shortcut_set_arguments (added, g_variant_new_string (target));
    gtk_shortcut_controller_add_shortcut (controller, added);
  }
  g_object_unref (action);
}

gpointer
tw_widget_add_key (gpointer widget, const char *shortcut, GtkShortcutAction *action)
{
  gpointer controller = tw_add_controller (widget, gtk_shortcut_controller_new ());

  tw_shortcut_add (controller, shortcut, action, NULL);
  return controller;
}

static guint
look_up (GdkEvent *press, guint code, GdkModifierType state, guint layout)
{
  guint keyval = 0;

  gdk_display_translate_key (gdk_event_get_display (press), code, state, (int) layout, &keyval, NULL, NULL, NULL);
  return keyval;
}

static gboolean
is_latin (GdkEvent *press, guint layout)
{
  return g_unichar_get_script (gdk_keyval_to_unicode (look_up (press, LETTER_CODE, 0, layout))) ==
         G_UNICODE_SCRIPT_LATIN;
}

/* What the key gives in the user's Latin layout or, if there is none, on a US keyboard. */
static guint
look_up_latin (GdkEvent *press, gboolean shift)
{
  static const struct {
    guint first_code;
    const char *plain, *shifted;
  } us_rows[] = { { 10, "1234567890-=", "!@#$%^&*()_+" },
                  { 24, "qwertyuiop[]", "QWERTYUIOP{}" },
                  { 38, "asdfghjkl;'", "ASDFGHJKL:\"" },
                  { 52, "zxcvbnm,./", "ZXCVBNM<>?" } };
  guint code = gdk_key_event_get_keycode (press);

  for (guint row = 0; row < G_N_ELEMENTS (us_rows); row++) {
    if (code - us_rows[row].first_code >= strlen (us_rows[row].plain))
      continue;
    for (guint layout = 0; layout < MOST_LAYOUTS; layout++)
      if (is_latin (press, layout))
        return look_up (press, code, shift ? GDK_SHIFT_MASK : 0, layout);
    return (shift ? us_rows[row].shifted : us_rows[row].plain)[code - us_rows[row].first_code];
  }
  return 0;
}

/* The key as the tables would spell it. FALSE if that is just what was typed, which GTK matches by itself. */
static gboolean
respell (GdkEvent *press, Key *key)
{
  guint layout = gdk_key_event_get_layout (press);
  guint shifted = look_up (press, gdk_key_event_get_keycode (press), GDK_SHIFT_MASK, layout);
  guint keyval = 0;

  key->modifiers = gdk_event_get_modifier_state (press) & MODIFIERS;
  if (gdk_key_event_get_level (press) == 0 && shifted >= GDK_KEY_0 && shifted <= GDK_KEY_9)
    keyval = shifted;
  else if (!is_latin (press, layout))
    keyval = look_up_latin (press, key->modifiers & GDK_SHIFT_MASK);
  key->keyval = gdk_keyval_to_lower (keyval);
  /* Shift counts with a letter, but is part of a sign such as "?". */
  if (key->keyval == keyval)
    key->modifiers &= ~GDK_SHIFT_MASK;
  return keyval && keyval != gdk_key_event_get_keyval (press);
}

gboolean
tw_key_matches (GdkEvent *press, const char *shortcut)
{
  g_autoptr (GArray) keys = parse (shortcut);
  Key respelt;
  gboolean differs = respell (press, &respelt);

  for (guint i = 0; i < keys->len; i++) {
    Key key = g_array_index (keys, Key, i);

    if (differs ? key.keyval == respelt.keyval && key.modifiers == respelt.modifiers
                : gdk_key_event_matches (press, key.keyval, key.modifiers) == GDK_KEY_MATCH_EXACT)
      return TRUE;
  }
  return FALSE;
}

static gboolean
run_controller (GtkEventController *controller, Key key)
{
  g_autoptr (GtkShortcutTrigger) typed = gtk_keyval_trigger_new (key.keyval, key.modifiers);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (controller)); i++) {
    g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (G_LIST_MODEL (controller), i);

    if (gtk_shortcut_trigger_equal (gtk_shortcut_get_trigger (shortcut), typed) &&
        gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), GTK_SHORTCUT_ACTION_EXCLUSIVE,
                                      gtk_event_controller_get_widget (controller),
                                      gtk_shortcut_get_arguments (shortcut)))
      return TRUE;
  }
  return FALSE;
}

/* GTK's managers list the shortcuts of hidden widgets too, so those are asked at their own widgets instead. */
static gboolean
run_widget (GtkWidget *widget, Key key, gboolean local)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);
    const char *name = gtk_event_controller_get_name (controller);

    if (GTK_IS_SHORTCUT_CONTROLLER (controller) && !(name && g_str_has_prefix (name, "gtk-shortcut-manager")) &&
        (gtk_shortcut_controller_get_scope (GTK_SHORTCUT_CONTROLLER (controller)) == GTK_SHORTCUT_SCOPE_LOCAL) ==
          local &&
        run_controller (controller, key))
      return TRUE;
  }
  return FALSE;
}

/* The shortcuts that work wherever the focus is, for as long as their widget shows. */
static gboolean
run_shown (GtkWidget *widget, Key key)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child; child = gtk_widget_get_next_sibling (child))
    if (run_shown (child, key))
      return TRUE;
  return run_widget (widget, key, FALSE);
}

/* GTK cannot be handed another event, so the respelt key takes the same way here: from the focus outwards. */
static gboolean
on_key_pressed (GtkEventController *controller)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  Key key;

  if (!respell (gtk_event_controller_get_current_event (controller), &key))
    return GDK_EVENT_PROPAGATE;
  for (GtkWidget *widget = focus ? focus : window; widget; widget = gtk_widget_get_parent (widget))
    if (run_widget (widget, key, TRUE))
      return GDK_EVENT_STOP;
  return run_shown (window, key);
}

void
tw_shortcuts_follow_layout (gpointer window)
{
  g_signal_connect (tw_add_controller (window, gtk_event_controller_key_new ()), "key-pressed",
                    G_CALLBACK (on_key_pressed), NULL);
}

gboolean
tw_read_arrow (guint key, TwSide *side)
{
  static const guint arrows[TW_N_SIDES] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };

  for (*side = 0; *side < TW_N_SIDES; ++*side)
    if (key == arrows[*side] || key == find_keypad_twin (arrows[*side]))
      return TRUE;
  return FALSE;
}
