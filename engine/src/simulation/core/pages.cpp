#include <sys/mman.h>

#include "muster/core/detail/bytes.hpp"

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
  // Only an aligned stretch can be a huge page, so this maps one more and trims both ends.
  size_ = (size_ + huge_page - 1) / huge_page * huge_page;
  void* mapped = mmap(nullptr, size_ + huge_page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();
  const std::size_t lead = -reinterpret_cast<std::uintptr_t>(mapped) % huge_page;
  data_ = static_cast<std::byte*>(mapped) + lead;
  if (lead > 0) munmap(mapped, lead);
  munmap(data_ + size_, huge_page - lead);
  madvise(data_, size_, MADV_HUGEPAGE);  // where this is refused, small pages do
}

Pages::~Pages() {
  if (size_ < huge_page) {
    FreeAligned{}(data_);
  } else {
    allow_access(data_, size_);
    munmap(data_, size_);
  }
}

void forbid_access(const std::byte* bytes, std::size_t size) { ASAN_POISON_MEMORY_REGION(bytes, size); }
void allow_access(const std::byte* bytes, std::size_t size) { ASAN_UNPOISON_MEMORY_REGION(bytes, size); }

}  // namespace muster::detail
