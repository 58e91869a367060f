#include "muster/ecs/singleton.hpp"

#include "muster/core/error.hpp"

namespace muster::detail {

void* SingletonTable::insert(const SingletonInfo& info, Value value) {
  const auto place =
      std::ranges::lower_bound(entries_, info.name, {}, [](const Entry& entry) { return entry.info->name; });
  if (place != entries_.end() && place->info->name == info.name) {
    misuse({"two different singletons are named ", info.name, "; rename one"});
  }
  has_attachments_ = has_attachments_ || info.attachment != nullptr;
  return entries_.insert(place, {&info, std::move(value)})->value.get();
}

void SingletonTable::erase(TypeId type) {
  std::erase_if(entries_, [type](const Entry& entry) { return entry.info->id == type; });
  note_attachments();
}

void SingletonTable::drop_derived() {
  std::erase_if(entries_, [](const Entry& entry) { return !entry.info->is_state(); });
}

void SingletonTable::note_attachments() {
  has_attachments_ =
      std::ranges::any_of(entries_, [](const Entry& entry) { return entry.info->attachment != nullptr; });
}

void SingletonTable::assign_state(const SingletonTable& other) {
  std::erase_if(entries_, [&](const Entry& entry) {
    return !entry.info->is_state() || other.find(entry.info->id) == nullptr;
  });
  note_attachments();
  for (const auto& [info, value] : other.entries_) {
    if (!info->is_state()) continue;
    void* own = find(info->id);
    info->assign(own != nullptr ? own : insert(*info, {info->make(), info->destroy}), value.get());
  }
}

}  // namespace muster::detail
