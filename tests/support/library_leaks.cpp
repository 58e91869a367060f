// Keeps LeakSanitizer from reporting the leaks of the system's libraries.

// SDL unloads Mesa with each window, and LeakSanitizer would report all that Mesa's globals point to. With
// libraries kept loaded, it reports only real leaks.
extern "C" int dlclose(void* /*library*/) noexcept { return 0; }

// SDL asks D-Bus for a session when it opens a window, and D-Bus never frees a buffer of its own. Mesa keeps
// a copy of each option in the environment, and libsndfile the header of an Ogg file that it refuses.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the sanitizer gives the names
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libdbus-1\nleak:strdup\nleak:vorbis_info_init";
}
// GCC 12's sanitizer sometimes misreads the thread-local block of a loaded library, and crashes at exit.
extern "C" const char* __lsan_default_options() { return "print_suppressions=0:intercept_tls_get_addr=0"; }
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
