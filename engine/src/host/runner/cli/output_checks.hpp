// Keeps the files that a run writes from destroying its inputs, or each other.
#pragma once

#include "host/runner/cli/options.hpp"

namespace muster::running {

// Whether the path is given, and is where that stream writes.
bool goes_to(std::FILE* stream, const std::optional<std::string>& path);

// Throws InputError if the program's own messages, or its summary as JSON, would end up inside this output.
void refuse_shared_stream(const Output& output, bool json);

// Collects the failures of a run's last writes, so that one that fails does not cost the others.
class WriteFailures {
 public:
  void add(const std::exception& error) { text_.append(text_.empty() ? "" : "\n").append(error.what()); }

  void attempt(FunctionRef<void()> write) {
    try {
      write();
    } catch (const std::exception& error) {
      add(error);
    }
  }

  void throw_any() const {
    if (!text_.empty()) throw std::runtime_error(text_);
  }

 private:
  std::string text_;
};

// --save may replace a save that was loaded, but no other input.
Output save_output(const Options& options);

// Call it when the first game and its view have read their files. Throws InputError for an output that is an
// input, another output, or a stream that it cannot share.
void check_outputs(const Options& options);

// Whether an output goes there, so that the summary in words must not.
bool takes_standard_output(const Options& options);

}  // namespace muster::running
