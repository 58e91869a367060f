#include "app/launcher.hpp"

#include "muster/runner/stored_saves.hpp"
#include "muster/ui/ui.hpp"

#include "app/network_form.hpp"
#include "app/save_list.hpp"
#include "sandbox/view/arena.hpp"

namespace app {
namespace {

using namespace muster;

struct Item {
  std::string_view title;
  std::string_view summary;
  std::string_view scene;
  std::string_view preset;
};

constexpr std::array games{
    Item{"Happy Forest", "A tug of war. Build an army that answers theirs.", "forest", ""},
    Item{"Wordfire", "Type words to shoot them down.", "typing", ""},
    Item{"Explore", "Find seven lost things in Thimble Wood.", "explore", ""},
    Item{"Two armies", "50,000 against 50,000.", "skirmish", "armies"},
    Item{"Skirmish", "An empty lane. Send in units and waves.", "skirmish", ""},
    Item{"Pills", "200,000 bouncing capsules. Add more.", "pills", "crowd"},
};

std::string title_of(std::string_view scene) {
  const auto game = std::ranges::find(games.rbegin(), games.rend(), scene, &Item::scene);
  return std::string(game != games.rend() ? game->title : scene);
}

enum class Page { offers, network, saves };

struct Offer {
  std::string title;
  std::string summary;
  std::optional<Launch> launch;
  Page page = Page::offers;
};

std::vector<Offer> offers() {
  std::vector<Offer> all;
  for (const Item& item : games) {
    Launch launch{std::string(item.scene)};
    if (!item.preset.empty()) launch.settings.preset = item.preset;
    all.push_back({std::string(item.title), std::string(item.summary), launch});
  }
  all.insert(all.begin() + 1,
             {"Play together", "Host or join Happy Forest, up to 8 against 8.", {}, Page::network});
  const std::optional<StoredSave> save = latest_save("muster");
  if (!save) return all;
  all.insert(all.begin(), {{"Continue", title_of(save->scene) + ", from where you last were.",
                            Launch{save->scene, {}, save->path}},
                           {"Saved games", "Every game that you have left or saved.", {}, Page::saves}});
  return all;
}

class Backdrop final : public sandbox::PillsScene {
 public:
  std::string_view default_settings() const override {
    return "field.size = [1000, 600]\npills.count = 200000";
  }
};

class Menu final : public View {
 public:
  explicit Menu(const Backdrop& scene) : arena_(scene) {}

  void control(const Frame& frame) override {
    const Input& input = frame.input;
    frame.requests.text_input = page_ == Page::network;
    if (page_ != Page::offers) return;
    if (input.pressed(Key::down)) chosen_ = (chosen_ + 1) % offers_.size();
    if (input.pressed(Key::up)) chosen_ = (chosen_ + offers_.size() - 1) % offers_.size();
    if (input.pressed(Key::enter)) take(frame, offers_[chosen_]);
    frame.requests.leave = input.pressed(Key::escape);
  }

  void before_tick(const World& world, Executor& executor) override { arena_.before_tick(world, executor); }

  void draw(const Frame& frame, DrawList& list) override {
    arena_.draw(frame, list);
    list.camera = {.distance = 420, .yaw = 0.3F};

    Ui ui(frame.input, list.overlay);
    // The key that opened the form is not for the form.
    if (page_ == Page::network && frame.requests.text_input) {
      if (!form_.show(frame, ui)) page_ = Page::offers;
    } else if (page_ != Page::saves) {
      show_offers(frame, ui);
    } else if (!saves_.show(frame, ui)) {
      page_ = Page::offers;
      offers_ = offers();
      chosen_ = 0;
    }
  }

 private:
  void take(const Frame& frame, const Offer& offer) {
    frame.requests.next = offer.launch;
    page_ = offer.page;
  }

  void show_offers(const Frame& frame, Ui& ui) {
    const float pitch = min(68.F, 550 / static_cast<float>(offers_.size()));
    const Vec2 size{420, 160 + pitch * static_cast<float>(offers_.size())};
    const Box panel = box_at({60, (ui.size().y - size.y) / 2}, size);
    const Vec2 corner = panel.low + Vec2{24, 22};
    ui.panel(panel, theme::panel.with_alpha(240));
    ui.text(corner, "Muster", {48, theme::accent});
    ui.text(corner + Vec2{2, 54},
            with_commas(frame.world.count<sandbox::Pill>()) + " pills are bouncing behind this menu.",
            {16, theme::faint});
    for (std::size_t index = 0; index < offers_.size(); ++index) {
      const Box box =
          box_at(corner + Vec2{0, 92 + pitch * static_cast<float>(index)}, {size.x - 48, pitch - 6});
      if (ui.hovered(box) && frame.input.mouse_moved != Vec2{}) chosen_ = index;
      if (ui.button(box, "", {.chosen = index == chosen_})) take(frame, offers_[index]);
      ui.text(box.low + Vec2{16, pitch / 2 - 26}, offers_[index].title, {24, theme::text});
      ui.text(box.low + Vec2{16, pitch / 2 + 3}, offers_[index].summary, {15, theme::faint});
    }
    ui.text({corner.x + 2, panel.high.y - 36}, "Click, or use ↑ ↓ and Enter. Esc comes back here.",
            {15, theme::faint});
  }

  sandbox::Arena arena_;
  std::vector<Offer> offers_ = offers();
  std::size_t chosen_ = 0;
  NetworkForm form_;
  SaveList saves_{title_of};
  Page page_ = Page::offers;
};

}  // namespace

SceneEntry launcher() { return scene_entry<Backdrop, Menu>("launcher", ""); }

}  // namespace app
