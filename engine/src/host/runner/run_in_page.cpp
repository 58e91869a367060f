// The frame loop of a web page, and the calls that its script makes.
#include <emscripten.h>

#include "host/runner/run.hpp"

namespace muster::running {
namespace {

std::unique_ptr<Run> page_run;

// An error ends the game, as it would end the program.
void attempt(FunctionRef<void(Loop&)> work) {
  if (!page_run) return;
  const std::string name = page_run->program.name;
  if (exit_status_of(name, [&] { work(*page_run->loop); }) == 0 && page_run) return;
  emscripten_cancel_main_loop();
  page_run.reset();
  EM_ASM({ Module["onEnd"](); });
}

void run_frame() {
  attempt([](Loop& loop) {
    if (loop.frame()) return;
    loop.finish();
    page_run.reset();
  });
}

}  // namespace

void run_in_page(std::unique_ptr<Run> run) {
  page_run = std::move(run);
  emscripten_set_main_loop(run_frame, 0, false);
}

extern "C" EMSCRIPTEN_KEEPALIVE void muster_pause_and_save() {
  attempt([](Loop& loop) { loop.pause_and_save(); });
}

extern "C" EMSCRIPTEN_KEEPALIVE void muster_record_games(bool on) {
  attempt([&](Loop& loop) { loop.record_games(on); });
}

// Each part is empty if the link has none. They are only ever looked up as names, or read as a number.
extern "C" EMSCRIPTEN_KEEPALIVE void muster_follow_link(const char* scene, const char* preset,
                                                        const char* seed) {
  attempt([&](Loop& loop) {
    Launch launch{*scene != 0 ? scene : page_run->program.scenes.front().name};
    if (*preset != 0) launch.settings.preset = preset;
    if (*seed != 0) launch.seed = whole("the link's seed", seed, 0, UINT64_MAX);
    loop.launch(launch);
  });
}

}  // namespace muster::running
