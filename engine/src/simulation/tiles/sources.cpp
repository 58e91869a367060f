#include "simulation/tiles/sources.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include "muster/core/error.hpp"

namespace muster::tiles::reading {

std::string SourceFiles::read(const std::filesystem::path& path, std::string_view kind, const Element* user) {
  const auto file = [&] { return path.string(); };
  files_.spend(1, file);
  std::string content;
  try {
    content = (*source_)(path);
  } catch (const InputError& error) {
    if (user == nullptr) throw;
    throw UnusableFile(user->place(), fmt::format("needs the {} {}", kind, error.what()),
                       "paths start at the file that names them");
  }
  bytes.spend(std::ssize(content), file);
  map_->files.push_back(path);
  return content;
}

std::unique_ptr<Document> SourceFiles::open(const std::filesystem::path& path, const char* kind,
                                            const Element* user) {
  return std::make_unique<Document>(path, read(path, kind, user), kind, markup_);
}

void SourceFiles::read_project(const std::filesystem::path& path) {
  classes.add_project(read(path, "project", nullptr), path.string());
}

void SourceFiles::warn(FunctionRef<std::string()> text) {
  std::vector<std::string>& warnings = map_->warnings;
  // Finding a place's line takes a pass over the file.
  if (++warnings_asked_ > 4 * limits::warnings || warnings.size() == limits::warnings) return;
  if (std::string warning = text(); std::ranges::count(warnings, warning) == 0)
    warnings.push_back(std::move(warning));
}

std::optional<std::uint32_t> SourceFiles::image(Element element) {
  const auto index = static_cast<std::uint32_t>(map_->images.size());
  ImageFile image;
  std::optional<std::pair<std::filesystem::path, std::string>> key;
  if (!element.text("source").empty()) {
    const std::filesystem::path path = element.path("source");
    key.emplace(path, element.text("trans"));
    if (const auto known = images_.find(*key); known != images_.end()) return known->second;
    image.name = path.string();
    image.bytes = read(path, "image", &element);
  } else if (const Element data = element.child("data")) {
    image.name = "embedded image";
    image.bytes = decode_base64(data);
  } else {
    return std::nullopt;
  }

  if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(image.bytes.data()),
                            static_cast<int>(image.bytes.size()), &image.width, &image.height,
                            nullptr) == 0) {
    throw UnusableFile(
        element.place(), image.name + " is not an image that can be read",
        fmt::format("use PNG, JPEG, BMP, GIF or TGA, at most {} pixels a side", limits::image_side));
  }
  image.height =
      std::abs(std::max(image.height, -INT32_MAX));  // a BMP that starts at its top has a negative one
  if (std::min(image.width, image.height) < 1 || std::max(image.width, image.height) > limits::image_side) {
    element.fail(fmt::format("{} is {}x{} pixels", image.name, image.width, image.height),
                 fmt::format("each side must be from 1 to {}", limits::image_side));
  }
  element.spend(texels_, std::int64_t{image.width} * image.height);
  image.transparent = element.color("trans");
  if (key) images_.emplace(*key, index);
  map_->images.push_back(std::move(image));
  return index;
}

}  // namespace muster::tiles::reading
