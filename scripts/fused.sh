#!/usr/bin/env bash
# scripts/fused.sh OBJDUMP FILE ...
# Fails if object files or libraries hold a fused multiply-add. The processor need not be able to run them.
set -euo pipefail
"$1" --disassemble --demangle --no-show-raw-insn "${@:2}" | awk '
  /^[0-9a-f]+ <.*>:$/ { function_name = $0 }
  $2 ~ /^(v?mul[ps][sd]|fmul)$/ { multiplications++ }
  $2 ~ /^(v?fn?m(add|sub)|fn?ml[as]|fcmla|fn?m(ad|sb)$)/ {
    if (!seen[function_name]++) print $2 " is fused, in " function_name
    fused++
  }
  END {
    if (!fused && !multiplications) print "There is no multiplication to look at."
    else print fused + 0 " fused, beside " multiplications + 0 " plain multiplications."
    exit fused || !multiplications
  }'
