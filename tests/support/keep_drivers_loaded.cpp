// SDL unloads Mesa with each window, and LeakSanitizer would report all that Mesa's globals point to. With
// libraries kept loaded, it reports only real leaks.
extern "C" int dlclose(void* /*library*/) noexcept { return 0; }
