#include "presentation/gltf/draco.hpp"

#include <draco/compression/decode.h>

namespace muster::gltf {

DracoPrimitive::DracoPrimitive(Document& document, Json view) : document_(document) {
  const std::string_view bytes = document.view(view);
  draco::DecoderBuffer buffer;
  buffer.Init(bytes.data(), bytes.size());
  auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
  if (!decoded.ok())
    throw FormatError("has broken Draco data: " + one_line(decoded.status().error_msg_string()));
  mesh_ = std::move(decoded).value();
  document.spend(std::uint64_t{mesh_->num_faces()} * sizeof(draco::Mesh::Face));
  for (draco::FaceIndex face(0); face < mesh_->num_faces(); ++face) {
    for (const draco::PointIndex& corner : mesh_->face(face)) indices_.push_back(corner.value());
  }
}

DracoPrimitive::~DracoPrimitive() = default;

const Accessor& DracoPrimitive::attribute(Json id, Json accessor) {
  if (const auto found = attributes_.find(id.whole()); found != attributes_.end())
    return found->second.accessor;
  const int number = mesh_->GetAttributeIdByUniqueId(static_cast<std::uint32_t>(id.whole()));
  if (number < 0) throw FormatError("names an attribute that its Draco data lacks");
  draco::PointAttribute& source = *mesh_->attribute(number);
  source.set_normalized(document_.item("accessors", accessor, "accessor")["normalized"].flag());

  const auto components = std::clamp<std::int8_t>(static_cast<std::int8_t>(source.num_components()), 1, 4);
  document_.spend(std::uint64_t{mesh_->num_points()} * components * sizeof(float));
  std::vector<float> numbers(std::size_t{mesh_->num_points()} * components);
  for (draco::PointIndex point(0); point < mesh_->num_points(); ++point) {
    if (!source.ConvertValue(source.mapped_index(point), components,
                             &numbers[std::size_t{point.value()} * components]))
      throw FormatError("has broken Draco data");
  }
  return attributes_.try_emplace(id.whole(), std::move(numbers), components, accessor.whole())
      .first->second.accessor;
}

}  // namespace muster::gltf
