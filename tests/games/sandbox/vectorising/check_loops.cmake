# Compiles systems.cxx to assembly, and looks for wide multiplications in the loops that it generates for each
# instruction set. Those of `system` must all have some if `vectorises` is on, and none if it is off.
execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_VARIABLE assembly
  COMMAND ${compiler} -std=c++20 ${options} -I${root}/engine/include -I${root}/games -DMUSTER_SYSTEM=${system}
    -S -o - ${CMAKE_CURRENT_LIST_DIR}/systems.cxx)

if(processor STREQUAL aarch64)
  set(sets neon)
elseif(version MATCHES "^12\\.[012]\\.")
  set(sets avx2)  # These would fuse with AVX-512. See core/detail/float_rules.hpp.
else()
  set(sets avx2 avx512)
endif()
set(wide_neon "fmul[^\n]*\\.4s")
set(wide_avx2 "vmulps[^\n]*%ymm")
set(wide_avx512 "vmulps[^\n]*%zmm")

foreach(set IN LISTS sets)
  if(NOT assembly MATCHES "\n_Z[^\n]*run_${set}[^\n.]*:( *#[^\n]*)?\n(.*)")
    message(FATAL_ERROR "${system} has no loop for ${set}")
  endif()
  string(FIND "${CMAKE_MATCH_2}" .cfi_endproc end)
  string(SUBSTRING "${CMAKE_MATCH_2}" 0 ${end} loop)
  string(REGEX MATCH "${wide_${set}}" found "${loop}")
  if(vectorises AND NOT found)
    message(FATAL_ERROR "${system} does not vectorise for ${set}; docs/fast-systems.md says how to find out why")
  elseif(found AND NOT vectorises)
    message(FATAL_ERROR "${system} cannot vectorise, yet this check takes its loop for ${set} as vectorised")
  endif()
endforeach()
