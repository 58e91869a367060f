// The program: a list of scenes.
#include "muster/runner/program.hpp"

#include "app/icon.hpp"
#include "app/launcher.hpp"
#include "explore/view/entry.hpp"
#include "forest/view/entry.hpp"
#include "sandbox/view/entry.hpp"
#include "wordfire/view/entry.hpp"

namespace muster::embedded {
std::string_view german_launcher();
std::string_view russian_launcher();
}  // namespace muster::embedded

int main(int argument_count, char** arguments) {
  using namespace sandbox;
  Program program{"muster",
                  MUSTER_VERSION,
                  {
                      forest::entry(),
                      skirmish_entry(),
                      scene_entry<PillsScene, PillsView>("pills", "The stress scene."),
                      wordfire::entry(),
                      explore::entry(),
                  },
                  app::launcher(),
                  {render_map_tool(), render_model_tool()}};
  program.window = {.title = "Muster", .icon = app::icon};
  program.actions = {forest::action_group(), siege_actions(), builder_actions(), skirmish_actions(),
                     explore::action_group()};
  program.languages = {{"en", "English"},
                       {"de", "Deutsch", {}, embedded::german_launcher()},
                       {"ru", "Русский", {}, embedded::russian_launcher()}};
#ifdef MUSTER_HAS_MPI
  program.connect_ranks = cluster::connect_mpi;
#endif
  return run(program, argument_count, arguments);
}
