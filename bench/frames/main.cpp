// Times whole frames of animated crowds at 1280 x 720. Its arguments are any of the names in `shots`, "bars"
// and "loading". It leaves the model and the last picture of each shot in the folder `frames`, beside the
// program.
#include <numeric>
#include <set>

#include <fmt/core.h>

#include "muster/gltf/gltf.hpp"
#include "muster/render/renderer.hpp"
#include "muster/schedule/executors.hpp"

#include "battle/view/unit_renderer.hpp"
#include "bench/frames/soldier.hpp"
#include "bench/measure.hpp"
#include "sandbox/sim/skirmish/scene.hpp"

namespace bench {
namespace {

namespace fs = std::filesystem;
using namespace sandbox;

constexpr int ticks_to_settle = 120;
constexpr int timed_frames = 400;

struct Shot {
  std::string_view name;
  std::string_view layout;
  float unit_pixels;  // how tall a unit in the middle of the picture is; at 0, all are in view
  bool camera_moves = false;
};

constexpr std::array shots{Shot{"whole", "facing", 0},       Shot{"melee", "mixed", 0},
                           Shot{"near", "facing", 16},       Shot{"close", "facing", 48},
                           Shot{"close-melee", "mixed", 48}, Shot{"close-turning", "facing", 48, true},
                           Shot{"closer", "facing", 150},    Shot{"closer-melee", "mixed", 150},
                           Shot{"closest", "facing", 400}};

/// A battle of 100,000 with its own renderer, which is animated or has the clips taken out.
class Battle {
 public:
  Battle(const Shot& shot, const fs::path& model, bool animated, Window& window, Executor& executor)
      : shot_(shot), animated_(animated), executor_(executor), renderer_(window) {
    const std::string file = in_quotes(model.string());
    configure(scene_, {.assignments = {"battle.army=50000", "battle.layout=" + std::string(shot.layout),
                                       "units.grunt.model=" + file, "units.archer.model=" + file}});
    game_.emplace(scene_, executor);
    units_.emplace(load_unit_models(scene_.looks()));
    input_.size = window.size();
    camera_ = OrbitCamera(game_->world().singleton<Field>().area, input_.size).camera();
    if (shot.unit_pixels == 0) return;
    const Vec2 first = game_->world().get<Position>(game_->world().nth<Unit>(25'000)).at;
    camera_ = {.target = shot.layout == "mixed" ? Vec2{} : Vec2{0, first.y},
               .distance = camera_.focal_length(input_.size) * 1.7F / shot.unit_pixels};
  }

  void frame() {
    tween_.remember<Position>(game_->world(), executor_);
    game_->tick();
    units_->after_tick(game_->world(), game_->events());
    if (shot_.camera_moves) camera_.yaw += tick_seconds / 2;
    list_.clear();
    list_.camera = camera_;
    list_.ground = {game_->world().singleton<Field>().area, Color::hex(0x35523c)};
    units_->draw(Frame(*game_, launch_, input_, executor_, requests_), tween_, list_);
    if (!animated_) take_clips_out();
    drawing_ = milliseconds_in([&] {
      drawn_ = renderer_.draw(list_, executor_);
      renderer_.finish();
    });
  }

  double last_drawing() const { return drawing_; }
  FrameStats drawn() const { return drawn_; }
  Image picture() const { return renderer_.read_image(); }

 private:
  void take_clips_out() {
    DrawList still;
    std::swap(still, list_);
    list_.camera = still.camera;
    list_.ground = still.ground;
    for (const Crowd& crowd : still.crowds()) {
      auto statue = std::ranges::find(statues_, crowd.model, &std::pair<Model, Model>::first);
      if (statue == statues_.end()) {
        std::vector<Mesh> levels;
        for (const Mesh& level : crowd.model.levels()) levels.push_back(level.posed());
        statue = statues_.emplace(statue, crowd.model, Model(std::move(levels)));
      }
      std::ranges::copy(crowd.instances, list_.add_crowd(statue->second, crowd.instances.size()).begin());
    }
    for (const Pieces& group : still.pieces())
      std::ranges::copy(group.pieces, list_.add_pieces(group.model, group.pieces.size()).begin());
  }

  Shot shot_;
  bool animated_;
  Executor& executor_;
  Renderer renderer_;
  SkirmishScene scene_;
  std::optional<Game> game_;
  std::optional<UnitRenderer> units_;
  std::vector<std::pair<Model, Model>> statues_;
  Tween tween_;
  Camera camera_;
  Launch launch_;
  Input input_;
  Requests requests_;
  DrawList list_;
  FrameStats drawn_;
  double drawing_ = 0;
};

double mean_of(const std::vector<double>& times) {
  return std::accumulate(times.begin(), times.end(), 0.0) / static_cast<double>(times.size());
}

void print_shot(const Shot& shot, const fs::path& model, Window& window, Executor& executor) {
  constexpr int frames_a_turn = 40;
  Battle animated(shot, model, true, window, executor);
  Battle still(shot, model, false, window, executor);
  std::vector<double> frames;
  std::vector<double> drawing;
  std::vector<double> still_drawing;
  for (int done = -ticks_to_settle; done < timed_frames; done += frames_a_turn) {
    if (done == 0) frames = drawing = still_drawing = {};
    for (int frame = 0; frame < frames_a_turn; ++frame) {
      frames.push_back(milliseconds_in([&] { animated.frame(); }));
      drawing.push_back(animated.last_drawing());
    }
    for (int frame = 0; frame < frames_a_turn; ++frame) {
      still.frame();
      still_drawing.push_back(still.last_drawing());
    }
  }
  std::ranges::sort(frames);
  fmt::print("{:<15}{:>7.1f}{:>7.1f}{:>9.1f}{:>12.2f}   {} meshes, {} impostors, {} dots\n", shot.name,
             mean_of(frames), frames[frames.size() * 99 / 100], mean_of(drawing),
             mean_of(drawing) / mean_of(still_drawing), animated.drawn().meshes, animated.drawn().impostors,
             animated.drawn().dots);
  std::fflush(stdout);
  write_png(model.parent_path() / (std::string(shot.name) + ".png"), animated.picture());
}

void print_bars(Window& window, Executor& executor) {
  Renderer renderer(window, Detail::low);
  for (const float pixels : {4.F, 16.F}) {
    DrawList list;
    list.camera.distance = 700;
    list.ground.area = Box{}.grown(1000);
    Random random(1, 0, 0, 0);
    std::array<std::vector<double>, 2> times;
    for (int frame = 0; frame < timed_frames; ++frame) {
      times[frame % 2].push_back(milliseconds_in([&] {
        list.bars.resize(frame % 2 == 0 ? 0 : 50'000);
        for (WorldBar& bar : list.bars) {
          bar = {{random.between(-260, 260), 2, random.between(-200, 170)},
                 pixels / pixels_per_unit(list.camera, window.size()),
                 0.6F,
                 team_colors[0]};
        }
        renderer.draw(list, executor);
        renderer.finish();
      }));
    }
    fmt::print("50,000 bars in view, {} pixels wide, add {:.2f} ms to a frame\n", pixels,
               spread_of(times[1]).median - spread_of(times[0]).median);
  }
}

void print_loading(const fs::path& file) {
  const double before = resident_megabytes();
  std::optional<Model> model;
  const double taken = milliseconds_in([&] { model = with_simpler_levels(fitted(read_gltf(file), 2)); });
  fmt::print("Loading {} triangles, {} joints and {} clips takes {:.0f} ms and {:.1f} MB\n",
             model->levels().front().indices.size() / 3, model->clips().joints(),
             model->clips().clips().size(), taken, resident_megabytes() - before);
}

void run(std::span<char* const> words) {
  const std::set<std::string_view> chosen(words.begin() + 1, words.end());
  for (const std::string_view word : chosen) {
    if (word != "bars" && word != "loading" && std::ranges::count(shots, word, &Shot::name) == 0)
      throw InputError(word, "means nothing here", "give bars, loading, or the name of a row");
  }
  const auto wants = [&](std::string_view name) { return chosen.empty() || chosen.contains(name); };
  const fs::path folder = fs::absolute(fs::path(words[0]).parent_path() / "frames");
  fs::create_directories(folder);
  const fs::path model = write_soldier(folder);
  if (wants("loading")) print_loading(model);

  const auto executor = make_executor();
  Window window({.size = {1280, 720}, .visible = false});
  if (wants("bars")) print_bars(window, *executor);
  fmt::print("\n100,000 animated units on {} threads and {}, in ms.\n{:<15}{:>7}{:>7}{:>9}{:>12}\n",
             executor->threads(), Renderer(window).device_name(), "", "frame", "99%", "drawing",
             "over still");
  for (const Shot& shot : shots) {
    if (wants(shot.name)) print_shot(shot, model, window, *executor);
  }
}

}  // namespace
}  // namespace bench

int main(int count, char** arguments) {
  try {
    bench::run(std::span(arguments, count));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "muster_bench_frames: %s\n", error.what());
    return 2;
  }
}
