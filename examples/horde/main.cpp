// Horde: one to four heroes hold out against zombies until dawn.
#include "muster/engine.hpp"

#include "rules.hpp"
#include "title.hpp"
#include "view.hpp"

int main(int count, char** arguments) {
  using namespace muster;
  using namespace horde;

  Program program{"horde", "1.0", {scene_entry<Horde, HordeView>("horde", "Hold out until dawn.")}};
  program.scenes[0].title = "Horde";
  program.launcher = scene_entry<Title, TitleView>("title", "");
  program.window.title = "Horde: Until Dawn";
  program.window.icon = [] { return read_image(data_file("icon.png")); };
  program.window.inspector = false;
  program.window.menu = false;
  program.window.lobby = false;
  program.actions = {{"Hero", {blast_action, dash_action}}};
  program.languages = {{"en", "English"}, {"de", "Deutsch", data_file("de.toml")}};
  return run(program, count, arguments);
}
