#include "app/launcher.hpp"

#include "muster/core/platform.hpp"

#include "app/network_choices.hpp"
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
    GameEntry{"Battle builder", "Paint two armies, and watch them fight.", "skirmish", "builder"},
    GameEntry{"Wordfire", "Type words to shoot them down.", "typing", ""},
    GameEntry{"Explore", "An adventure in Thimble Wood.", "explore", ""},
    GameEntry{"Pills", "200,000 bouncing capsules. Add more.", "pills", "crowd"},
};

Launch launch_of(const GameEntry& game) {
  Launch launch{std::string(game.scene)};
  if (!game.preset.empty()) launch.settings.preset = game.preset;
  if (game.scene == "forest") launch.settings.assignments = {"view.start_screen=true"};
  return launch;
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
    if (!shows_form_ && !is_in_browser && frame.input.pressed(MenuKey::back))
      frame.shell->open(GameShell::Menu::quit);
  }

  void before_tick(const World& world, Executor& executor) override { arena_.before_tick(world, executor); }

  void draw(const Frame& frame, DrawList& list) override {
    arena_.draw(frame, list);
    list.camera = {.distance = 420, .yaw = 0.3F};

    if (frame.shell->has_menu_open()) return;
    Ui ui(frame.input, list.overlay, {1280, 720}, {1000, 660});
    if (shows_form_) {
      shows_form_ = form_.show(frame, ui, choices_.launch(), [&] { choices_.show(frame, ui); });
      return;
    }
    ui.theme.focused = ui.theme.chosen;
    ui.menu(menu_, [&] {
      show_latest_saves(frame, ui);
      show_games(frame, ui);
    });
  }

 private:
  static constexpr UiLayout panel{
      .width = 420, .gap = 6, .padding = Vec2{24, 22}, .background = theme::panel.with_alpha(240)};

  static void show_latest_saves(const Frame& frame, Ui& ui) {
    constexpr std::size_t most_games = 6;
    std::vector<const StoredSave*> latest;
    for (const StoredSave& save : frame.shell->saves()) {
      if (latest.size() < most_games && std::ranges::count(latest, save.game, &StoredSave::game) == 0)
        latest.push_back(&save);
    }
    if (latest.empty()) return;
    UiLayout wider = panel;
    wider.width = 460;
    ui.panel({Anchor::left, {500, 0}}, wider, [&] {
      ui.label(frame.translate("Continue"), {32, theme::accent});
      ui.space(6);
      for (const StoredSave* save : latest) {
        if (show_save_card(ui, *save, {})) frame.requests.next = Launch{save->scene, {}, save->path.string()};
      }
      if (ui.button(frame.translate("Saved games"), {.height = 40})) frame.shell->open(GameShell::Menu::load);
    });
  }

  void show_games(const Frame& frame, Ui& ui) {
    const auto card = [&](std::string_view title, std::string_view summary) {
      return ui.card({.height = 56, .gap = 5, .padding = Vec2{16, 0}}, {}, [&] {
        ui.label(frame.translate(title), {24, theme::text});
        ui.label(frame.translate(summary), {15, theme::faint});
      });
    };
    ui.panel({Anchor::left, {60, 0}}, panel, [&] {
      ui.label("Muster", {48, theme::accent});
      ui.label(frame.translate("{} pills are bouncing behind this menu.",
                               with_commas(frame.world.count<sandbox::Pill>())),
               {16, theme::faint});
      ui.space(4);
      for (const GameEntry& game : games) {
        if (card(game.title, game.summary)) frame.requests.next = launch_of(game);
        if (&game == games.data() && !is_in_browser &&
            card("Play together", "Host or join Happy Forest or Siege."))
          shows_form_ = true;
      }
      if (ui.button(frame.translate("Settings"))) frame.shell->open(GameShell::Menu::settings);
    });
  }

  sandbox::Arena arena_;
  MenuState menu_;
  PlayTogetherForm form_;
  NetworkChoices choices_;
  bool shows_form_ = false;
};

}  // namespace

SceneEntry launcher() { return scene_entry<LauncherScene, LauncherView>("launcher", ""); }

}  // namespace app
