#include "app/screen.hpp"

#include <fstream>

namespace app_test {
namespace {

constexpr std::ptrdiff_t pixel_bytes = 4;

std::string size_text(int width, int height) { return std::to_string(width) + 'x' + std::to_string(height); }

}  // namespace

Screen::Screen(Words arguments, int width, int height, Words environment)
    : width_(width),
      height_(height),
      server_(folder_, {"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", ".",
                        "-screen", "0", size_text(width, height) + "x24"}) {
  wait_until([&] { return server_.output_so_far().ends_with('\n'); }, "Xvfb to start");
  display_ = "DISPLAY=:" + std::to_string(std::stoi(server_.output_so_far()));

  const muster::Box last_row{{0, static_cast<float>(height - 1)},
                             {static_cast<float>(width), static_cast<float>(height)}};
  const std::string empty = look(last_row);
  arguments.insert(arguments.end(), {"--json", "--size", size_text(width, height)});
  environment.push_back(display_);
  program_.emplace(folder_, muster_with(arguments), environment);
  wait_until([&] { return look(last_row) != empty; }, "the first picture");
  act({"search", "--onlyvisible", "--name", "muster", "windowfocus", "--sync"});
}

void Screen::act(Words xdotool) const {
  xdotool.insert(xdotool.begin(), "xdotool");
  const Outcome outcome = Process(folder_, xdotool, {display_}).wait();
  if (outcome.status != 0) throw std::runtime_error("xdotool failed: " + outcome.errors);
}

void Screen::act(const Words& xdotool, muster::Box changing) const {
  const std::string before = look(changing);
  act(xdotool);
  wait_until([&] { return look(changing) != before; }, "the picture to answer " + xdotool.back());
}

std::string Screen::look(muster::Box area) const {
  // The file is in XWD format, which ends with the pixels.
  std::ifstream file(folder_ / "Xvfb_screen0", std::ios::binary);
  std::string row(static_cast<std::size_t>(area.size().x) * pixel_bytes, '\0');
  std::string pixels;
  for (auto y = static_cast<std::ptrdiff_t>(area.low.y); y < static_cast<std::ptrdiff_t>(area.high.y); ++y) {
    file.seekg(((y - height_) * width_ + static_cast<std::ptrdiff_t>(area.low.x)) * pixel_bytes,
               std::ios::end);
    if (!file.read(row.data(), std::ssize(row))) throw std::runtime_error("cannot read the virtual display");
    pixels += row;
  }
  return pixels;
}

bool Screen::has_color(muster::Vec2 pixel, std::uint32_t rgb) const {
  std::uint32_t found = 0;
  look({pixel, pixel + muster::Vec2{1, 1}}).copy(reinterpret_cast<char*>(&found), sizeof found);
  return (found & 0xffffffU) == rgb;
}

bool Screen::shows_menu() const {
  return has_color({490, 435}, button_color) || has_color({490, 435}, focus_color);
}

void Screen::choose_in_menu(MenuButton button) const {
  if (!shows_menu()) act({"key", "Escape"});
  wait_until([&] { return shows_menu(); }, "the menu");
  act({"mousemove", "640", std::to_string(274 + 54 * button), "click", "1"});
}

nlohmann::json Screen::result() {
  const Outcome outcome = program_->wait();
  if (outcome.status != 0) throw std::runtime_error("the program failed: " + outcome.errors);
  nlohmann::json state;
  if (exists(folder_.path() / "dump.json")) state = nlohmann::json::parse(folder_.read("dump.json"));
  state["summary"] = nlohmann::json::parse(outcome.output);
  return state;
}

}  // namespace app_test
