// The program: a list of scenes.
#include "muster/runner/program.hpp"

#include "app/launcher.hpp"
#include "explore/view/entry.hpp"
#include "forest/view/forest_view.hpp"
#include "sandbox/view/entry.hpp"
#include "wordfire/view/entry.hpp"

int main(int argument_count, char** arguments) {
  using namespace forest;
  using namespace sandbox;
  Program program{"muster",
                  MUSTER_VERSION,
                  {
                      scene_entry<ForestScene, ForestView>("forest", "Happy Forest, the tug of war."),
                      skirmish_entry(),
                      scene_entry<PillsScene, PillsView>("pills", "The stress scene."),
                      wordfire::entry(),
                      explore::entry(),
                  },
                  app::launcher(),
                  {render_map_tool(), render_model_tool()}};
#ifdef MUSTER_HAS_MPI
  program.connect_ranks = cluster::connect_mpi;
#endif
  return run(program, argument_count, arguments);
}
