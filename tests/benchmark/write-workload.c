/* Writes the reference workload, for the benchmarks that time whole processes: write-workload FILE */

#include "benchmark/workloads.h"

#include "formats/core/format.h"

int
main (int argc, char **argv)
{
  g_autoptr (TwAdventure) adventure = tw_workload_scatter (TW_REFERENCE_SIZE);
  g_autoptr (GFile) file = g_file_new_for_path (argv[argc - 1]);

  return argc != 2 || !tw_format_save (&tw_format_thinwall, file, adventure, &(TwFormatOptions){ 0 }, NULL);
}
