#include "presentation/gltf/document.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>

#include <fmt/core.h>
#include <meshoptimizer.h>

#include "muster/core/error.hpp"
#include "muster/core/files.hpp"
#include "muster/core/text.hpp"

#include "simulation/core/base64.hpp"

namespace muster::gltf {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_bytes = std::size_t{256} << 20;
constexpr std::string_view meshopt_extension = "EXT_meshopt_compression";

constexpr std::array read_extensions =
    std::to_array<std::string_view>({meshopt_extension, "KHR_draco_mesh_compression", "KHR_mesh_quantization",
                                     "EXT_mesh_gpu_instancing", "KHR_texture_transform", "EXT_texture_webp",
                                     "KHR_materials_pbrSpecularGlossiness", "KHR_materials_emissive_strength",
                                     // These change only how light falls, which is the engine's to decide.
                                     "KHR_lights_punctual", "KHR_materials_unlit", "KHR_materials_clearcoat",
                                     "KHR_materials_ior", "KHR_materials_sheen", "KHR_materials_specular",
                                     "KHR_materials_iridescence", "KHR_materials_anisotropy"});

std::size_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  if (offset + sizeof word > bytes.size()) throw FormatError("is cut short");
  std::memcpy(&word, &bytes[offset], sizeof word);
  return word;
}

/// Takes a chunk of a .glb from the front of `bytes`.
std::string_view take_chunk(std::string_view& bytes) {
  constexpr std::size_t header = 8;
  const std::size_t length = word_at(bytes, 0);
  if (bytes.size() < header || length > bytes.size() - header) throw FormatError("is cut short");
  const std::string_view chunk = bytes.substr(header, length);
  bytes.remove_prefix(header + length);
  return chunk;
}

std::string without_escapes(std::string_view uri) {
  std::string name;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    std::uint8_t byte = 0;
    const std::string_view digits = uri.substr(at + 1, 2);
    const bool escaped = uri[at] == '%' && digits.size() == 2 &&
                         std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr ==
                             digits.data() + digits.size();
    name += escaped ? static_cast<char>(byte) : uri[at];
    at += escaped ? 2 : 0;
  }
  return name;
}

/// A model that was made where letter case does not matter may name its files in another.
fs::path child(const fs::path& folder, const fs::path& name) {
  std::error_code unknown;
  if (fs::exists(folder / name, unknown)) return folder / name;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unknown)) {
    if (same_word(entry.path().filename().string(), name.string())) return entry.path();
  }
  return folder / name;
}

/// The library asserts these, and does not check them.
bool suits_meshopt(std::string_view mode, std::string_view filter, std::size_t count, std::size_t stride) {
  if (mode != "ATTRIBUTES") {
    return (stride == 2 || stride == 4) && (filter.empty() || filter == "NONE") &&
           (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
  }
  if (filter == "OCTAHEDRAL") return stride == 4 || stride == 8;
  if (filter == "QUATERNION") return stride == 8;
  return stride > 0 && stride <= 256 && stride % 4 == 0 &&
         (filter.empty() || filter == "NONE" || filter == "EXPONENTIAL");
}

}  // namespace

Document::Document(const fs::path& path)
    : folder_(path.has_parent_path() ? path.parent_path() : "."), file_(read_file(path, most_bytes)) {
  spend(file_.size());
  std::string_view text = file_;
  if (text.starts_with("glTF")) {
    constexpr std::size_t header = 12;
    if (word_at(text, 4) != 2) throw FormatError("is not glTF 2.0");
    const std::size_t length = word_at(text, 8);
    if (length > text.size() || length < header) throw FormatError("is cut short");
    std::string_view chunks = text.substr(header, length - header);
    text = take_chunk(chunks);
    if (!chunks.empty()) binary_chunk_ = take_chunk(chunks);
  }
  json_.emplace(text);
  if (!(*this)["asset"]["version"].text().starts_with('2')) throw FormatError("is not glTF 2.0");

  const Json required = (*this)["extensionsRequired"];
  for (std::size_t number = 0; number < required.size(); ++number) {
    if (const std::string_view name = required[number].text(); std::ranges::count(read_extensions, name) == 0)
      throw FormatError(fmt::format("needs the extension {}, which is not supported", one_line(name)),
                        "export it without that");
  }
}

void Document::spend(std::uint64_t bytes) {
  if (bytes > most_bytes - spent_) fail_over_limit(most_bytes, "bytes in its files and buffers");
  spent_ += static_cast<std::size_t>(bytes);
}

std::string Document::fetch(std::string_view uri) {
  if (uri.starts_with("data:")) {
    std::optional<std::string> bytes = detail::decode_base64(uri.substr(uri.find(',') + 1));
    if (!bytes) throw FormatError("has a data URI that is not base64");
    spend(bytes->size());
    return std::move(*bytes);
  }
  std::string name = without_escapes(uri);
  std::ranges::replace(name, '\\', '/');
  fs::path path = folder_;
  for (const fs::path& part : fs::path(name)) path = child(path, part);
  std::error_code error;
  // That fails for a pipe or a device, which may never end.
  const auto size = static_cast<std::size_t>(std::min<std::uintmax_t>(fs::file_size(path, error), SIZE_MAX));
  if (error) throw InputError(one_line(name), error.message(), "put it beside the model");
  if (size > most_bytes - spent_)
    throw InputError(one_line(name), fmt::format("takes the model's files past {} bytes", most_bytes),
                     "make it smaller");
  spend(size);
  return read_file(path, size);
}

std::string_view Document::range(Json part, std::size_t view) {
  const std::size_t number = part["buffer"].index((*this)["buffers"].size(), "buffer");
  const std::string_view uri = (*this)["buffers"][number]["uri"].text();
  try {
    if (!uri.empty() && !buffers_.contains(number)) buffers_.emplace(number, fetch(uri));
  } catch (const InputError& error) {
    throw FormatError(fmt::format("cannot read its buffer {}", error.what()), "or export it as one .glb");
  }
  const std::string_view buffer = uri.empty() ? binary_chunk_ : buffers_[number];
  const std::size_t offset = part["byteOffset"].whole(0);
  const std::size_t length = part["byteLength"].whole();
  if (offset > buffer.size() || length > buffer.size() - offset)
    throw FormatError(fmt::format("buffer view {} runs past the end of its buffer", view));
  return buffer.substr(offset, length);
}

std::string Document::decompress(Json meshopt, std::size_t view) {
  const std::string_view mode = meshopt["mode"].text();
  const std::string_view filter = meshopt["filter"].text();
  const std::size_t count = meshopt["count"].whole();
  const std::size_t stride = meshopt["byteStride"].whole();
  const auto fail = [view] {
    throw FormatError(fmt::format("buffer view {} has broken meshopt data", view));
  };
  if (!suits_meshopt(mode, filter, count, stride)) fail();
  spend(std::uint64_t{count} * stride);

  std::string bytes(count * stride, '\0');
  const std::string_view packed = range(meshopt, view);
  const auto* source = reinterpret_cast<const unsigned char*>(packed.data());
  const int status =
      mode == "ATTRIBUTES"  ? meshopt_decodeVertexBuffer(bytes.data(), count, stride, source, packed.size())
      : mode == "TRIANGLES" ? meshopt_decodeIndexBuffer(bytes.data(), count, stride, source, packed.size())
                            : meshopt_decodeIndexSequence(bytes.data(), count, stride, source, packed.size());
  if (status != 0) fail();
  if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(bytes.data(), count, stride);
  if (filter == "QUATERNION") meshopt_decodeFilterQuat(bytes.data(), count, stride);
  if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(bytes.data(), count, stride);
  return bytes;
}

std::string_view Document::view(Json reference) {
  const Json view = item("bufferViews", reference, "buffer view");
  const std::size_t number = reference.whole();
  const Json meshopt = view.extension(meshopt_extension);
  if (!meshopt) return range(view, number);
  if (!decompressed_views_.contains(number)) decompressed_views_.emplace(number, decompress(meshopt, number));
  return decompressed_views_[number];
}

}  // namespace muster::gltf
