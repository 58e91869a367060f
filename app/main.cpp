// The program: a list of scenes.
#include "muster/runner/render_map.hpp"

#include "app/launcher.hpp"
#include "app/mpi/ranks.hpp"
#include "explore/view/entry.hpp"
#include "happy_forest/sandbox_view/skirmish_view.hpp"
#include "happy_forest/sweep_tool/tool.hpp"
#include "happy_forest/view/forest_view.hpp"
#include "typing/view/entry.hpp"

int main(int argument_count, char** arguments) {
  using namespace happy_forest;
  const Program program{"muster",
                        MUSTER_VERSION,
                        {
                            scene_entry<ForestScene, ForestView>("forest", "Happy Forest, the tug of war."),
                            scene_entry<SkirmishScene, SkirmishView>("skirmish", "The battle sandbox."),
                            scene_entry<PillsScene, PillsView>("pills", "The stress scene."),
                            typing::entry(),
                            explore::entry(),
                        },
                        app::launcher(),
                        {render_map_tool(), sweep_tool(MUSTER_VERSION, app::mpi_connection())}};
  return run(program, argument_count, arguments);
}
