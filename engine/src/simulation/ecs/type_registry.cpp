#include "muster/ecs/detail/type_registry.hpp"

#include <algorithm>

// It changes only while a program or a library is loaded or unloaded. Each of those may have its own copy of
// this file, so the symbol is one that the dynamic linker merges, and CMake has programs export it.
extern "C" {
// NOLINTNEXTLINE(*-avoid-non-const-global-variables)
MUSTER_SHARED_SYMBOL inline constinit const muster::detail::KnownType* muster_known_types = nullptr;
}

namespace muster::detail {

KnownType::KnownType(const Facts& given) noexcept
    : facts(given), next_(std::exchange(muster_known_types, this)), link_(&muster_known_types) {
  if (next_ != nullptr) next_->link_ = &next_;
}

KnownType::~KnownType() {
  *link_ = next_;
  if (next_ != nullptr) next_->link_ = link_;
}

std::string KnownType::scope() const {
  std::string_view rest = facts.qualified_name;
  std::string scope;
  for (std::size_t end = rest.find("::"); end != std::string_view::npos; end = rest.find("::")) {
    const bool unnamed = rest.starts_with('{') || rest.starts_with('(') || rest.starts_with('`');
    if (!unnamed) scope.append(scope.empty() ? "" : "::").append(rest.substr(0, end));
    rest.remove_prefix(end + 2);
  }
  // In that of a wrapper such as HasBuffer<T>, the user's namespace follows the bracket.
  return facts.saved_namespace ? scope.substr(0, scope.rfind('<') + 1).append(*facts.saved_namespace) : scope;
}

std::vector<const KnownType*> KnownType::all() {
  std::vector<const KnownType*> types;
  for (const KnownType* type = muster_known_types; type != nullptr; type = type->next_) types.push_back(type);
  const auto id = [](const KnownType* type) { return type->facts.id; };
  std::ranges::sort(types, {}, id);
  types.erase(std::ranges::unique(types, {}, id).begin(), types.end());
  return types;
}

}  // namespace muster::detail
