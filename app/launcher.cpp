#include "app/launcher.hpp"

#include "muster/ui/ui.hpp"

#include "app/network_form.hpp"
#include "app/save_list.hpp"
#include "sandbox/view/arena.hpp"

namespace app {
namespace {

using namespace muster;

struct GameEntry {
  std::string_view title;
  std::string_view summary;
  std::string_view scene;
  std::string_view preset;
};

constexpr std::array games{
    GameEntry{"Happy Forest", "A tug of war. Build an army that answers theirs.", "forest", ""},
    GameEntry{"Siege", "Hold a fort against 100,000.", "skirmish", "siege"},
    GameEntry{"Wordfire", "Type words to shoot them down.", "typing", ""},
    GameEntry{"Explore", "Find seven lost things in Thimble Wood.", "explore", ""},
    GameEntry{"Two armies", "50,000 against 50,000.", "skirmish", "armies"},
    GameEntry{"Skirmish", "An empty lane. Send in units and waves.", "skirmish", ""},
    GameEntry{"Pills", "200,000 bouncing capsules. Add more.", "pills", "crowd"},
};

std::string title_of(std::string_view scene) {
  if (scene == "skirmish") return "Siege or Skirmish";
  const auto game = std::ranges::find(games, scene, &GameEntry::scene);
  return std::string(game != games.end() ? game->title : scene);
}

enum class Page { start, network, saves };

// A line of the first page. It starts a game, or opens another page.
struct MenuEntry {
  std::string title;
  std::string summary;
  std::optional<Launch> launch;
  Page page = Page::start;
};

std::vector<MenuEntry> menu_entries() {
  std::vector<MenuEntry> all;
  for (const GameEntry& item : games) {
    Launch launch{std::string(item.scene)};
    if (!item.preset.empty()) launch.settings.preset = item.preset;
    all.push_back({std::string(item.title), std::string(item.summary), launch});
  }
  all.insert(all.begin() + 1, {"Play together", "Host or join Happy Forest or Siege.", {}, Page::network});
  const std::vector<StoredSave> saves = stored_saves("muster");
  if (saves.empty()) return all;
  const StoredSave& latest = saves.front();
  all.insert(all.begin(), {{"Continue", title_of(latest.scene) + ", from where you last were.",
                            Launch{latest.scene, {}, latest.path}},
                           {"Saved games", "Every game that you have left or saved.", {}, Page::saves}});
  return all;
}

class LauncherScene final : public sandbox::PillsScene {
 public:
  std::string_view default_settings() const override {
    return "field.size = [1000, 600]\npills.count = 200000";
  }
};

class LauncherView final : public View {
 public:
  explicit LauncherView(const LauncherScene& scene) : arena_(scene) {}

  void control(const Frame& frame) override {
    frame.requests.text_input = page_ == Page::network;
    frame.requests.leave = page_ == Page::start && frame.input.pressed(Key::escape);
  }

  void before_tick(const World& world, Executor& executor) override { arena_.before_tick(world, executor); }

  void draw(const Frame& frame, DrawList& list) override {
    arena_.draw(frame, list);
    list.camera = {.distance = 420, .yaw = 0.3F};

    Ui ui(frame.input, list.overlay);
    if (page_ == Page::start) {
      ui.menu(menu_, [&] { show_entries(frame, ui); });
    } else if (page_ == Page::network) {
      if (!form_.show(frame, ui)) page_ = Page::start;
    } else if (!saves_.show(frame, ui)) {
      page_ = Page::start;
      entries_ = menu_entries();
      menu_ = {};
    }
  }

 private:
  void show_entries(const Frame& frame, Ui& ui) {
    constexpr float gap = 6;
    const float height = min(68.F, 550 / static_cast<float>(entries_.size())) - gap;
    const UiLayout panel{
        .width = 420, .gap = gap, .padding = Vec2{24, 22}, .background = theme::panel.with_alpha(240)};
    ui.theme.focused = ui.theme.chosen;
    const std::string pills = with_commas(frame.world.count<sandbox::Pill>());
    ui.panel({Anchor::left, {60, 0}}, panel, [&] {
      ui.label("Muster", {48, theme::accent});
      ui.label(pills + " pills are bouncing behind this menu.", {16, theme::faint});
      ui.space(10);
      for (const MenuEntry& entry : entries_) {
        const auto lines = [&] {
          ui.label(entry.title, {24, theme::text});
          ui.label(entry.summary, {15, theme::faint});
        };
        if (!ui.card({.height = height, .gap = 5, .padding = Vec2{16, 0}}, {}, lines)) continue;
        frame.requests.next = entry.launch;
        page_ = entry.page;
      }
      ui.space(3);
      ui.label("Click, or use ↑ ↓ and Enter. Esc comes back here.", {15, theme::faint});
    });
  }

  sandbox::Arena arena_;
  std::vector<MenuEntry> entries_ = menu_entries();
  MenuState menu_;
  NetworkForm form_;
  SaveList saves_{title_of};
  Page page_ = Page::start;
};

}  // namespace

SceneEntry launcher() { return scene_entry<LauncherScene, LauncherView>("launcher", ""); }

}  // namespace app
