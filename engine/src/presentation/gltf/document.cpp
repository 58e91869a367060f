#include "presentation/gltf/document.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>

#include <fmt/core.h>

#include "muster/core/error.hpp"
#include "muster/core/files.hpp"

namespace muster::gltf {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_bytes = std::size_t{256} << 20;
constexpr std::size_t most_depth = 64;
constexpr std::size_t most_objects = 200'000;
constexpr std::size_t most_values = 2'000'000;
constexpr std::size_t longest_message = 200;
constexpr std::size_t glb_header = 20;
constexpr std::size_t glb_chunk_header = 8;

/// The index of the quote that ends the string opened at `start`, or the end of the text.
std::size_t end_of_string(std::string_view json, std::size_t start) {
  std::size_t index = start + 1;
  while (index < json.size() && json[index] != '"') index += json[index] == '\\' ? 2 : 1;
  return std::min(index, json.size());
}

/// Checks the JSON's depth and size before tinygltf parses it, since tinygltf recurses as deep as the JSON
/// goes, spends up to kilobytes on each value, and copies a .glb's binary chunk for each buffer.
void check_bulk(std::string_view json, std::size_t binary_bytes) {
  std::size_t depth = 0;
  std::size_t objects = 0;
  std::size_t values = 0;
  std::size_t buffers = 0;
  bool in_buffers = false;
  for (std::size_t index = 0; index < json.size(); ++index) {
    switch (json[index]) {
      case '"': {
        const std::size_t end = end_of_string(json, index);
        const std::string_view name = json.substr(index + 1, end - index - 1);
        // A key with an escape in it could spell the same name.
        if (depth == 1) in_buffers = name == "buffers" || name.find('\\') != std::string_view::npos;
        index = end;
        break;
      }
      case '{':
        ++objects;
        buffers += in_buffers && depth == 2 ? 1 : 0;
        [[fallthrough]];
      case '[':
        if (++depth > most_depth) fail_over_limit(most_depth, "levels of JSON");
        [[fallthrough]];
      case ',': ++values; break;
      case '}':
      case ']': depth -= std::min<std::size_t>(depth, 1); break;
      default: break;
    }
  }
  if (objects > most_objects) fail_over_limit(most_objects, "JSON objects");
  if (values > most_values) fail_over_limit(most_values, "JSON values");
  if (buffers * binary_bytes > most_bytes) fail_over_limit(most_bytes, "bytes of buffers");
}

std::size_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  if (offset + sizeof word > bytes.size()) throw FormatError("is cut short");
  std::memcpy(&word, &bytes[offset], sizeof word);
  return word;
}

/// tinygltf lets the binary chunk run a little past the end of the file.
void check_glb(std::string_view bytes) {
  if (word_at(bytes, 4) != 2) throw FormatError("is not glTF 2.0");
  const std::size_t length = word_at(bytes, 8);
  const std::size_t json_end = glb_header + word_at(bytes, 12);
  const std::size_t binary = json_end < length ? word_at(bytes, json_end) : 0;
  const std::size_t end = json_end < length ? json_end + glb_chunk_header + binary : json_end;
  if (std::max(length, end) > bytes.size()) throw FormatError("is cut short");
  check_bulk(bytes.substr(glb_header, json_end - glb_header), binary);
}

/// Reads the files that a glTF file names: from its own folder, and within a budget.
class ExternalFiles {
 public:
  ExternalFiles(fs::path folder, std::size_t budget) : folder_(std::move(folder)), budget_(budget) {}

  tinygltf::FsCallbacks callbacks() {
    return {[](const std::string&, void*) { return true; },
            [](const std::string& name, void*) { return name; },
            [](std::vector<unsigned char>* bytes, std::string* error, const std::string& name, void* self) {
              *error = static_cast<ExternalFiles*>(self)->read(name, *bytes);
              return error->empty();
            },
            nullptr, this};
  }

 private:
  /// tinygltf takes each '+' for a space.
  static fs::path child(const fs::path& folder, const fs::path& name) {
    std::error_code unknown;
    if (fs::exists(folder / name, unknown) || name.native().find(' ') == std::string::npos)
      return folder / name;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unknown)) {
      std::string spaced = entry.path().filename();
      std::ranges::replace(spaced, '+', ' ');
      if (spaced == name.native()) return entry.path();
    }
    return folder / name;
  }

  /// Returns what went wrong, if anything.
  std::string read(std::string name, std::vector<unsigned char>& bytes) {
    std::ranges::replace(name, '\\', '/');
    fs::path path = folder_;
    for (const fs::path& part : fs::path(name)) path = child(path, part);
    std::error_code error;
    const std::size_t size = fs::file_size(path, error);  // fails for a pipe or a device, which may never end
    if (error) return error.message();
    if (size > budget_) return fmt::format("the model's files exceed {} bytes", most_bytes);
    budget_ -= size;
    try {
      const std::string contents = read_file(path, size);
      bytes.assign(contents.begin(), contents.end());
      return "";
    } catch (const InputError& unreadable) {
      return unreadable.what();
    }
  }

  fs::path folder_;
  std::size_t budget_;
};

bool keep_encoded(tinygltf::Image* image, int /*index*/, std::string* /*error*/, std::string* /*warning*/,
                  int /*width*/, int /*height*/, const unsigned char* bytes, int size, void* /*context*/) {
  // For an image in a buffer view, `bytes` has not been checked against the buffer.
  if (image->bufferView < 0) image->image.assign(bytes, bytes + size);
  return true;
}

/// A message from tinygltf can span lines, and quote a whole buffer.
std::string one_line(std::string message) {
  if (message.size() > longest_message) message = message.substr(0, longest_message) + "...";
  std::ranges::replace_if(
      message, [](unsigned char c) { return c < ' '; }, ' ');
  message.erase(message.find_last_not_of(' ') + 1);
  return message;
}

}  // namespace

void fail_over_limit(std::size_t limit, std::string_view things) {
  throw FormatError(fmt::format("has more than {} {}", limit, things), "export a simpler model");
}

void fail_missing(std::string_view kind, int index) {
  throw FormatError(fmt::format("refers to {} {}, which does not exist", kind, index));
}

tinygltf::Model load_document(const fs::path& path) {
  const std::string bytes = read_file(path, most_bytes);
  const bool binary = bytes.starts_with("glTF");
  if (binary) {
    check_glb(bytes);
  } else {
    check_bulk(bytes, 0);
  }

  ExternalFiles external_files(path.has_parent_path() ? path.parent_path() : ".", most_bytes - bytes.size());
  tinygltf::TinyGLTF loader;
  loader.SetFsCallbacks(external_files.callbacks());
  loader.SetImageLoader(keep_encoded, nullptr);
  tinygltf::Model document;
  std::string error;
  std::string warning;
  const auto size = static_cast<unsigned>(bytes.size());
  bool loaded = false;
  try {
    loaded = binary ? loader.LoadBinaryFromMemory(&document, &error, &warning,
                                                  reinterpret_cast<const unsigned char*>(bytes.data()), size)
                    : loader.LoadASCIIFromString(&document, &error, &warning, bytes.data(), size, "");
  } catch (const std::exception& failure) {
    error = failure.what();
  }

  // Missing extensions are reported first, since they are usually why the rest did not load.
  if (document.asset.version.starts_with('1')) throw FormatError("is not glTF 2.0");
  for (const std::string& extension : document.extensionsRequired) {
    constexpr const char* remedy = "export it without compression";
    if (extension == "KHR_draco_mesh_compression") throw FormatError("is compressed with Draco", remedy);
    if (extension.ends_with("_meshopt_compression")) throw FormatError("is compressed with meshopt", remedy);
  }
  if (!loaded) throw FormatError("cannot be loaded as glTF: " + one_line(error));
  return document;
}

}  // namespace muster::gltf
