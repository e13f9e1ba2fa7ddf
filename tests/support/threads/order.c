/* GLib's locks are futexes in code that ThreadSanitizer does not see. So in a build with it, the linker sends our calls
 * to them through here, where each states the order that GLib promises, and no other. Since it is told to ignore what
 * libraries ask of libc, our own copies and frees are reported here too. meson.build finds the names. */

#include <gio/gio.h>
#include <malloc.h>
#include <sanitizer/tsan_interface.h>

#define WRAP(name) extern __typeof__ (name) __wrap_##name, __real_##name

WRAP (g_async_queue_push);
WRAP (g_async_queue_timeout_pop);
WRAP (g_async_queue_try_pop);
WRAP (g_atomic_rc_box_release_full);
WRAP (g_free);
WRAP (g_memdup2);
WRAP (g_mutex_lock);
WRAP (g_mutex_unlock);
WRAP (g_once_init_enter);
WRAP (g_once_init_leave);
WRAP (g_task_new);
WRAP (g_task_run_in_thread);
WRAP (g_task_set_task_data);
WRAP (memcmp);
WRAP (memcpy);
WRAP (memmove);
WRAP (memset);

/* The compiler's own entry points, which have no header. */
void __tsan_read_range (void *start, ptrdiff_t size);
void __tsan_write_range (void *start, ptrdiff_t size);

/* Lasts as long as its task. Every handover between the task's threads is ordered on it. */
typedef struct {
  GAsyncReadyCallback callback;
  GTaskThreadFunc work;
  gpointer callback_data, data;
  GDestroyNotify destroy;
} Handover;

static _Thread_local GDestroyNotify clear_box;

void
__wrap_g_free (gpointer memory)
{
  __tsan_write_range (memory, memory ? malloc_usable_size (memory) : 0);
  __real_g_free (memory);
}

gpointer
__wrap_g_memdup2 (gconstpointer from, gsize size)
{
  __tsan_read_range ((void *) from, from ? size : 0);
  return __real_g_memdup2 (from, size);
}

void *
__wrap_memcpy (void *to, const void *from, size_t size)
{
  return __wrap_memmove (to, from, size);
}

void *
__wrap_memmove (void *to, const void *from, size_t size)
{
  __tsan_read_range ((void *) from, size);
  __tsan_write_range (to, size);
  return __real_memmove (to, from, size);
}

void *
__wrap_memset (void *to, int value, size_t size)
{
  __tsan_write_range (to, size);
  return __real_memset (to, value, size);
}

int
__wrap_memcmp (const void *one, const void *other, size_t size)
{
  __tsan_read_range ((void *) one, size);
  __tsan_read_range ((void *) other, size);
  return __real_memcmp (one, other, size);
}

void
__wrap_g_mutex_lock (GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

void
__wrap_g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

gboolean
__wrap_g_once_init_enter (volatile void *location)
{
  gboolean is_first = __real_g_once_init_enter (location);

  __tsan_acquire ((void *) location);
  return is_first;
}

void
__wrap_g_once_init_leave (volatile void *location, gsize result)
{
  __tsan_release ((void *) location);
  __real_g_once_init_leave (location, result);
}

static gpointer
acquire (gpointer item)
{
  if (item)
    __tsan_acquire (item);
  return item;
}

void
__wrap_g_async_queue_push (GAsyncQueue *queue, gpointer item)
{
  __tsan_release (item);
  __real_g_async_queue_push (queue, item);
}

gpointer
__wrap_g_async_queue_try_pop (GAsyncQueue *queue)
{
  return acquire (__real_g_async_queue_try_pop (queue));
}

gpointer
__wrap_g_async_queue_timeout_pop (GAsyncQueue *queue, guint64 timeout)
{
  return acquire (__real_g_async_queue_timeout_pop (queue, timeout));
}

static void
on_last_release (gpointer box)
{
  clear_box (acquire (box));
}

void
__wrap_g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  __tsan_release (box);
  clear_box = clear;
  __real_g_atomic_rc_box_release_full (box, on_last_release);
}

static Handover *
get_handover (gpointer task)
{
  return acquire (g_object_get_data (task, "handover"));
}

static void
on_task_work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Handover *self = get_handover (task);

  self->work (task, source, data, cancellable);
  __tsan_release (self);
}

static void
on_task_done (GObject *source, GAsyncResult *task, G_GNUC_UNUSED gpointer data)
{
  Handover *self = get_handover (task);

  if (self->callback)
    self->callback (source, task, self->callback_data);
  __tsan_release (self);
}

static void
on_task_gone (gpointer handover)
{
  Handover *self = acquire (handover);

  if (self->destroy)
    self->destroy (self->data);
  g_free (self);
}

GTask *
__wrap_g_task_new (gpointer source, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = __real_g_task_new (source, cancellable, on_task_done, NULL);
  Handover handover = { .callback = callback, .callback_data = data };

  g_object_set_data_full (G_OBJECT (task), "handover", g_memdup2 (&handover, sizeof handover), on_task_gone);
  return task;
}

void
__wrap_g_task_set_task_data (GTask *task, gpointer data, GDestroyNotify destroy)
{
  get_handover (task)->data = data;
  get_handover (task)->destroy = destroy;
  __real_g_task_set_task_data (task, data, NULL);
}

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc work)
{
  Handover *self = get_handover (task);

  self->work = work;
  __tsan_release (self);
  __real_g_task_run_in_thread (task, on_task_work);
}
