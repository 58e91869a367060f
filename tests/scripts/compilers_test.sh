#!/usr/bin/env bash
# Only one header has anything that is particular to GCC or Clang.
set -euo pipefail
cd "$(dirname "$0")/../.."

particular='__attribute__|__builtin_|\[\[(gnu|clang)::|__restrict|__int128|__typeof|\b(__)?asm\b|[Pp]ragma.{1,2}(GCC|clang|omp)'
particular+='|__PRETTY_FUNCTION__|__GNUC__|__clang__|cxxabi'
diff <(grep -rlE --include='*.[ch]pp' "$particular" engine games app examples) \
  <(echo engine/include/muster/core/detail/compiler.hpp)
