// Where the program runs.
#pragma once

namespace muster {

/// Whether this is a build for a web page, which has no network play and cannot be quit.
#if defined(__EMSCRIPTEN__)
inline constexpr bool is_in_browser = true;
#else
inline constexpr bool is_in_browser = false;
#endif

}  // namespace muster
