// The fuzzers' input: a file's records in plain, so that a mutation gets past checksums and compression.
//
// Each record is `record_mark`, its kind, its tick and its content. In a content, `asset_mark` stands for the
// checksum of the latest asset. An input that does not start with `record_mark` is a file as it is.
#pragma once

#include "simulation/persist/records.hpp"

namespace fuzz {

inline constexpr std::string_view record_mark = "\n#record";
inline constexpr std::string_view asset_mark = "#asset##";

/// Stands between the packets of an input.
inline constexpr std::string_view packet_mark = "\n#packet";

/// The file that an input stands for.
std::string to_file(std::string_view input, muster::FileKind kind);

/// The input that stands for an undamaged file.
std::string to_fuzzer_input(std::string_view file, muster::FileKind kind);

}  // namespace fuzz
