#include "muster/ecs/detail/storage.hpp"

#include "muster/core/error.hpp"
#include "muster/ecs/detail/binding.hpp"

namespace muster::detail {
namespace {

Rows one_row(const Archetype& archetype, std::uint32_t row) {
  return {&archetype, archetype.chunk(row >> chunk_shift), row % chunk_rows, row % chunk_rows + 1};
}

auto place_by_name(Signature& signature, const ComponentInfo& component) {
  return std::ranges::lower_bound(signature, component.name, {}, &ComponentInfo::name);
}

bool precedes(const Signature& a, const Signature& b) {
  return std::ranges::lexicographical_compare(a, b, {}, &ComponentInfo::name, &ComponentInfo::name);
}

void require_same_type(const ComponentInfo& known, const ComponentInfo& namesake) {
  if (known.id != namesake.id) misuse({"two different components are named ", known.name, "; rename one"});
}

}  // namespace

Storage::Storage(SingletonTable& singletons) : context_{&singletons} { last_created_in_ = &find_or_add({}); }

Archetype& Storage::archetype_to_create(std::span<const ComponentInfo* const> components) {
  require_unlocked("create an entity");
  const auto same = [](const ComponentInfo* a, const ComponentInfo* b) { return a == b; };  // spares a call
  if (std::ranges::equal(components, last_created_with_, same)) return *last_created_in_;
  Archetype* archetype = archetypes_.front().get();
  for (const ComponentInfo* component : components) archetype = edge(*archetype, *component).target;
  last_created_with_.assign(components.begin(), components.end());
  return *(last_created_in_ = archetype);
}

Rows Storage::create(std::span<const ComponentInfo* const> components) {
  Archetype& archetype = archetype_to_create(components);
  entities_.reserve(1);
  const std::uint32_t row = archetype.grow(1);
  const Entity entity = entities_.allocate({archetype.number(), row});
  archetype.set_entity(row, entity);
  writes_.note(entity);
  return one_row(archetype, row);
}

void Storage::create(std::span<const ComponentInfo* const> components, std::size_t count, VisitRows fill) {
  append(archetype_to_create(components), count, fill);
}

Location Storage::instantiate(Entity prefab, std::size_t count, std::span<const Term> terms) {
  require_unlocked("create an entity");
  const Location original = entities_.locate(prefab);
  if (original.archetype == EntityTable::nowhere) misuse({"the prefab to instantiate is not alive"});
  Archetype& source = *archetypes_[original.archetype];
  Archetype& target = source.has(type_id<Prefab>) ? *edge(source, component_info<Prefab>()).target : source;
  for (const Term& term : terms) {
    if (!target.matches({&term, 1}))
      misuse({"the prefab does not fit what is asked about ", term.name, "; change the prefab's components"});
    if (term.filters_rows() && Selection(one_row(source, original.row), {&term, 1}).empty()) {
      const bool unwanted = term.use == Use::without;
      misuse({"the prefab's ", term.name, unwanted ? " is enabled; disable it" : " is disabled; enable it"});
    }
  }
  const Location first = append(target, count, [](const Rows& /*rows*/) {});
  target.copy_rows(first.row, static_cast<std::uint32_t>(count), source, original.row);
  return first;
}

void Storage::destroy(std::span<const Entity> entities, Executor& executor) {
  require_unlocked("destroy an entity");
  while (!entities.empty()) {
    const Location first = entities_.locate(entities.front());
    entities = entities.subspan(first.archetype == EntityTable::nowhere
                                    ? 1
                                    : destroy_in(*archetypes_[first.archetype], entities, executor));
  }
}

// Stops before an entity of another archetype, and returns how far it came. Only the handles have to move one
// by one. The other columns follow, each by itself.
std::size_t Storage::destroy_in(Archetype& archetype, std::span<const Entity> entities, Executor& executor) {
  constexpr std::uint32_t ahead = 16;
  std::array<Archetype::Move, 4096> moves;
  std::size_t count = 0;
  std::uint32_t size = archetype.size();
  std::size_t next = 0;
  for (; next < entities.size() && count < moves.size(); ++next) {
    if (next + ahead < entities.size()) entities_.prefetch(entities[next + ahead]);
    const Location location = entities_.locate(entities[next]);
    if (location.archetype == EntityTable::nowhere) continue;
    if (location.archetype != archetype.number()) break;
    entities_.release(entities[next]);
    writes_.note(entities[next]);
    if (location.row == --size) continue;
    if (count > 0 && size > ahead) entities_.prefetch(archetype.entity(size - ahead));
    const Entity filler = archetype.entity(size);
    archetype.set_entity(location.row, filler);
    entities_.place(filler, location);
    moves[count++] = {size, location.row};
  }
  constexpr std::size_t worth_threads = 256;
  InlineExecutor here;
  const std::span<const Column> values = archetype.columns().subspan(component_info<Entity>().columns.size());
  (count < worth_threads ? here : executor).run(values.size(), [&](std::size_t column) {
    archetype.move_values(values[column], {moves.data(), count});
  });
  archetype.resize(size);
  return next;
}

void Storage::destroy(Entity entity) {
  require_unlocked("destroy an entity");
  const Location location = entities_.locate(entity);
  if (location.archetype == EntityTable::nowhere) return;
  entities_.release(entity);
  writes_.note(entity);
  Archetype& archetype = *archetypes_[location.archetype];
  const std::uint32_t last = archetype.size() - 1;
  if (location.row != last) entities_.place(archetype.entity(last), location);
  archetype.erase(location.row);
}

Rows Storage::toggle(Entity entity, const ComponentInfo& component) {
  require_unlocked("add or remove a component");
  const Location location = entities_.locate(entity);
  Archetype& source = *archetypes_[location.archetype];
  const Archetype::Edge& way = edge(source, component);
  Archetype& target = *way.target;
  entities_.place(source.entity(source.size() - 1), location);
  const std::uint32_t row = source.transfer(location.row, way);
  entities_.place(entity, {target.number(), row});
  writes_.note(entity);
  return one_row(target, row);
}

std::size_t Storage::bytes_held() const {
  std::size_t total = context_.slabs.bytes_held();
  for (const Archetype* archetype : ordered_) total += archetype->bytes_held();
  return total;
}

void Storage::refuse(std::string_view change) {
  misuse({"cannot ", change,
          " while the world is being iterated; do it afterwards or, in a system, through Commands"});
}

void Storage::refuse_inner_writes() {
  misuse(
      {"work on several threads holds a loop that writes, which would race; take its components as const T&, "
       "or leave the threads out"});
}

void Storage::check_race(std::span<const Term> touched) const {
  for (const Term& written : parallel_loop_) {
    const auto clashes = [&](const Term& term) { return term.own_row() && term.type == written.type; };
    if (!written.own_row() || !written.writes || std::ranges::none_of(touched, clashes)) continue;
    misuse({"a loop on several threads writes ", written.name,
            " and also reaches it in other entities, which would race; write to a second component, or leave "
            "the threads out"});
  }
}

// A program and its shared library may each have a description of one type. The world uses the first it met.
const ComponentInfo* Storage::registered(const ComponentInfo& component) {
  auto place = place_by_name(components_, component);
  if (place == components_.end() || (*place)->name != component.name) {
    place = components_.insert(place, &component);
  }
  require_same_type(**place, component);
  return *place;
}

bool Storage::lacks_archetype(const Signature& components) const {
  for (const ComponentInfo* component : components) {
    const auto place = std::ranges::lower_bound(components_, component->name, {}, &ComponentInfo::name);
    if (place != components_.end() && (*place)->name == component->name)
      require_same_type(**place, *component);
  }
  return !std::ranges::binary_search(ordered_, components, precedes, &Archetype::signature);
}

void Storage::require_room_for_archetypes(std::size_t count) {
  if (count > EntityTable::nowhere) {
    misuse({"a world holds at most ", std::to_string(EntityTable::nowhere), " combinations of components"});
  }
}

Archetype& Storage::archetype_with(const Signature& components) {
  const auto place = std::ranges::lower_bound(ordered_, components, precedes, &Archetype::signature);
  if (place != ordered_.end() && (*place)->signature() == components) return **place;
  Signature signature;
  for (const ComponentInfo* component : components) signature.push_back(registered(*component));
  return find_or_add(std::move(signature));
}

const Archetype::Edge& Storage::link(Archetype& from, const ComponentInfo& component) {
  const ComponentInfo* own = registered(component);
  Signature signature = from.signature();
  const auto place = place_by_name(signature, component);
  if (from.has(component.id)) {
    signature.erase(place);
  } else {
    signature.insert(place, own);
  }
  return from.link(component.id, find_or_add(std::move(signature)));
}

Archetype& Storage::find_or_add(Signature signature) {
  const auto place = std::ranges::lower_bound(ordered_, signature, precedes, &Archetype::signature);
  if (place != ordered_.end() && (*place)->signature() == signature) return **place;
  require_room_for_archetypes(archetypes_.size() + 1);
  const auto number = static_cast<std::uint32_t>(archetypes_.size());
  archetypes_.push_back(std::make_unique<Archetype>(number, std::move(signature), context_));
  return **ordered_.insert(place, archetypes_.back().get());
}

Location Storage::append(Archetype& archetype, std::size_t count, VisitRows fill) {
  entities_.reserve(count);
  const std::uint32_t first = archetype.grow(static_cast<std::uint32_t>(count));
  archetype.for_each_part(first, count, [&](const Rows& rows) {
    entities_.allocate_all(rows.handles(), rows.begin, rows.end,
                           {archetype.number(), first + static_cast<std::uint32_t>(rows.ordinal)});
    writes_.note(rows);
    fill(rows);
  });
  return {archetype.number(), first};
}

}  // namespace muster::detail
