#!/usr/bin/env bash
# Rewrites docs/api/ from the public headers. With --check it writes nothing, and fails if a page is stale or a
# public type, function or macro has no comment.
set -euo pipefail
# Debian's own Python, because python3-clang-19 is installed only for that one.
exec /usr/bin/python3 "$(dirname "${BASH_SOURCE[0]}")/api_reference.py" "$@"
