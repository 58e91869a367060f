// Every component and singleton that the program's code can put into a world. It is how a save finds its
// types by name, with no list to keep.
#pragma once

#include <string>
#include <vector>

#include "muster/core/reflect.hpp"

namespace muster::detail {

struct ComponentInfo;
struct SingletonInfo;

/// Each is a constant of static storage, and is listed for as long as it exists.
class KnownType {
 public:
  struct Facts {
    TypeId id;
    std::string_view name;
    std::string_view qualified_name;
    const ComponentInfo& (*component)();  // null for a singleton
    const SingletonInfo* singleton;       // null for a component
  };

  explicit KnownType(const Facts& given) noexcept;
  KnownType(const KnownType&) = delete;
  KnownType& operator=(const KnownType&) = delete;
  ~KnownType();

  /// The named namespaces around it, spelled alike by every compiler.
  std::string scope() const;

  /// In no order, and each type once.
  static std::vector<const KnownType*> all();

  const Facts facts;

 private:
  mutable const KnownType* next_;
  mutable const KnownType** link_;  // what points to this one
};

}  // namespace muster::detail
