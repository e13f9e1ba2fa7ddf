wraps = []
foreach line : fs.read('order.c').split('\n')
  if line.startswith('WRAP (')
    wraps += '-Wl,--wrap=' + line.substring(6, -2)
  endif
endforeach

glib_dep = declare_dependency(
  link_with: static_library('thread-order', 'order.c', dependencies: glib_dep),
  link_args: [wraps, '-Wl,--undefined=__wrap_g_free'],
  dependencies: glib_dep,
)
