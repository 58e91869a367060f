// Every component and singleton that the program's code can put into a world. It is how a save finds its
// types by name, with no list to keep.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "muster/core/reflect.hpp"

namespace muster::detail {

struct ComponentInfo;
struct SingletonInfo;

template <class T>
constexpr std::optional<std::string_view> saved_namespace() {
  if constexpr (requires { muster_saved_namespace(Describe<T>{}); }) {
    return muster_saved_namespace(Describe<T>{});
  } else {
    return {};
  }
}

/// Each is a constant of static storage, and is listed for as long as it exists.
class KnownType {
 public:
  struct Facts {
    TypeId id;
    std::string_view name;
    std::string_view qualified_name;
    std::optional<std::string_view> saved_namespace;  // from MUSTER_SAVED_NAMESPACE
    const ComponentInfo& (*component)();              // null for a singleton
    const SingletonInfo* singleton;                   // null for a component
  };

  explicit KnownType(const Facts& given) noexcept;
  KnownType(const KnownType&) = delete;
  KnownType& operator=(const KnownType&) = delete;
  ~KnownType();

  /// The named namespaces around it, as files have them: spelled alike by every compiler.
  std::string scope() const;

  /// In no order, and each type once.
  static std::vector<const KnownType*> all();

  const Facts facts;

 private:
  mutable const KnownType* next_;
  mutable const KnownType** link_;  // what points to this one
};

// Names for the types that the engine makes from a user's, such as "HasBuffer<Waypoint>".

inline constexpr std::string_view buffer_tag_name = "HasBuffer";
inline constexpr std::string_view buffers_name = "Buffers";
inline constexpr std::string_view seen_name = "Seen";
inline constexpr std::string_view findings_name = "Findings";

template <const std::string_view& Wrapper, class T>
inline constexpr auto wrapped_letters = [] {
  std::array<char, Wrapper.size() + type_name<T>.size() + 2> letters{};
  std::size_t next = 0;
  for (const std::string_view part : {Wrapper, std::string_view("<"), type_name<T>, std::string_view(">")}) {
    for (const char letter : part) letters[next++] = letter;
  }
  return letters;
}();

template <const std::string_view& Wrapper, class T>
inline constexpr std::string_view wrapped_name{wrapped_letters<Wrapper, T>.data(),
                                               wrapped_letters<Wrapper, T>.size()};

}  // namespace muster::detail
