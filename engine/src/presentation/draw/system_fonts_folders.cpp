// Without fontconfig: the fonts that come with Windows for each script, and those in the data folder's
// `fonts`, where a web page puts one that it is given.
#include <algorithm>
#include <vector>

#include "presentation/draw/system_fonts.hpp"
#include "simulation/os/os.hpp"

namespace muster::detail {

struct SystemFonts::State {
  std::vector<std::string> paths;
};

SystemFonts::SystemFonts(bool /*bold*/) : state_(std::make_unique<State>()) {
  if (const std::filesystem::path windows = os::environment_variable("WINDIR"); !windows.empty()) {
    for (const char* file :
         {"segoeui.ttf", "Nirmala.ttc", "Nirmala.ttf", "LeelawUI.ttf", "YuGothM.ttc", "msyh.ttc",
          "malgun.ttf", "ebrima.ttf", "mmrtext.ttf", "himalaya.ttf", "gadugi.ttf", "seguisym.ttf"})
      state_->paths.push_back((windows / "Fonts" / file).string());
  }
}

SystemFonts::~SystemFonts() = default;

void SystemFonts::find(char32_t /*character*/, FunctionRef<bool(const char*, int)> take) const {
  if (std::ranges::any_of(state_->paths, [&](const std::string& path) { return take(path.c_str(), 0); }))
    return;
  std::error_code none;
  for (std::filesystem::directory_iterator file(os::data_folder().value_or("") / "fonts", none), end;
       file != end; file.increment(none)) {
    if (take(file->path().string().c_str(), 0)) return;
  }
}

}  // namespace muster::detail
