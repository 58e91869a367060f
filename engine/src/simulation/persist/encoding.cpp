#include "simulation/persist/encoding.hpp"

#include "simulation/core/wire.hpp"

namespace muster::file_format {
namespace {

constexpr std::size_t longest_name = 1024;
constexpr std::size_t count_bytes = sizeof(std::uint32_t);

// Indices apart from generations, which compresses far better.
void write_handles(WireWriter& out, const std::vector<Entity>& handles) {
  out.count(handles.size());
  for (const Entity handle : handles) out.number(handle.index);
  for (const Entity handle : handles) out.number(handle.generation);
}

std::vector<Entity> read_handles(WireReader& in) {
  std::vector<Entity> handles(in.count(sizeof(Entity)));
  for (Entity& handle : handles) handle.index = in.number<std::uint32_t>();
  for (Entity& handle : handles) handle.generation = in.number<std::uint32_t>();
  return handles;
}

void write_types(WireWriter& out, const std::vector<SavedType>& types) {
  out.count(types.size());
  for (const SavedType& type : types) {
    out.text(type.name).text(type.scope).count(type.fields.size());
    for (const SavedField& field : type.fields)
      out.text(field.name)
          .number(static_cast<std::uint8_t>(field.type))
          .number(field.width)
          .text(field.bytes);
  }
}

SavedField read_field(WireReader& in) {
  SavedField field;
  field.name = in.name(longest_name);
  field.type = static_cast<NumberType>(in.number<std::uint8_t>());
  field.width = in.number<std::uint32_t>();
  field.bytes = in.text();
  if (field.type > NumberType::f64 || field.bytes.size() % size_of(field.type) != 0)
    in.refuse("the field " + field.name + " is of no known type");
  return field;
}

// A type or a field takes several times as much memory as space in the file, so its memory is taken from
// `room`.
template <class T>
std::vector<T> make_list(WireReader& in, std::size_t& room) {
  const std::size_t count = in.count(3 * count_bytes);
  if (count > room / sizeof(T)) in.refuse("it has too many types and fields");
  room -= count * sizeof(T);
  return std::vector<T>(count);
}

std::vector<SavedType> read_types(WireReader& in, std::size_t& room) {
  std::vector<SavedType> types = make_list<SavedType>(in, room);
  for (SavedType& type : types) {
    type.name = in.name(longest_name);
    type.scope = in.name(longest_name);
    if (type.name.empty()) in.refuse("a type has no name");
    type.fields = make_list<SavedField>(in, room);
    for (SavedField& field : type.fields) field = read_field(in);
  }
  return types;
}

}  // namespace

std::string encode(const SavedWorld& saved) {
  WireWriter out;
  write_handles(out, saved.free_handles);
  out.count(saved.retired_indices.size());
  for (const std::uint32_t index : saved.retired_indices) out.number(index);
  out.count(saved.tables.size());
  for (const SavedTable& table : saved.tables) {
    write_handles(out, table.entities);
    write_types(out, table.components);
  }
  write_types(out, saved.singletons);
  return std::move(out.bytes);
}

SavedWorld decode(std::string_view bytes, std::string_view source, std::size_t most_bytes) {
  WireReader in(bytes, source);
  SavedWorld saved;
  saved.free_handles = read_handles(in);
  saved.retired_indices.resize(in.count(sizeof(std::uint32_t)));
  for (std::uint32_t& index : saved.retired_indices) index = in.number<std::uint32_t>();
  const std::size_t tables = in.count(2 * count_bytes);
  if (tables > detail::EntityTable::nowhere) in.refuse("it has more archetypes than a world can");
  saved.tables.resize(tables);
  for (SavedTable& table : saved.tables) {
    table.entities = read_handles(in);
    table.components = read_types(in, most_bytes);
  }
  saved.singletons = read_types(in, most_bytes);
  in.finish();
  return saved;
}

}  // namespace muster::file_format
