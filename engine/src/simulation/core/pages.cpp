#include "muster/core/detail/bytes.hpp"

#include "simulation/os/os.hpp"

#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(bytes, size) (static_cast<void>(bytes), static_cast<void>(size))
#define ASAN_UNPOISON_MEMORY_REGION ASAN_POISON_MEMORY_REGION
#endif

namespace muster::detail {

Pages::Pages(std::size_t least_size) : size_(least_size) {
  if (size_ < huge_page) {
    data_ = allocate_aligned(size_).release();
    return;
  }
  size_ = (size_ + huge_page - 1) / huge_page * huge_page;
  data_ = os::map_pages(size_, huge_page);  // only an aligned stretch can be a huge page
}

Pages::~Pages() {
  if (size_ < huge_page) {
    FreeAligned{}(data_);
  } else {
    allow_access(data_, size_);
    os::unmap_pages(data_, size_);
  }
}

void forbid_access(const std::byte* bytes, std::size_t size) { ASAN_POISON_MEMORY_REGION(bytes, size); }
void allow_access(const std::byte* bytes, std::size_t size) { ASAN_UNPOISON_MEMORY_REGION(bytes, size); }

}  // namespace muster::detail
