// Before GCC 12.3, MinGW's std::filesystem::path writes narrow strings as UTF-8 but reads them as Latin-1,
// with the facet below. These definitions are linked in place of the library's, which mends a game's paths
// too.
#include <codecvt>
#include <locale>

namespace {

using Facet = std::codecvt<wchar_t, char, std::mbstate_t>;

const Facet& utf8_facet() {
  static const std::codecvt_utf8_utf16<wchar_t> facet;
  return facet;
}

}  // namespace

Facet::result Facet::do_in(state_type& state, const char* from, const char* from_end, const char*& from_next,
                           wchar_t* to, wchar_t* to_end, wchar_t*& to_next) const {
  return utf8_facet().in(state, from, from_end, from_next, to, to_end, to_next);
}

Facet::result Facet::do_out(state_type& state, const wchar_t* from, const wchar_t* from_end,
                            const wchar_t*& from_next, char* to, char* to_end, char*& to_next) const {
  return utf8_facet().out(state, from, from_end, from_next, to, to_end, to_next);
}

int Facet::do_length(state_type& state, const char* from, const char* end, std::size_t most) const {
  return utf8_facet().length(state, from, end, most);
}

int Facet::do_encoding() const noexcept { return utf8_facet().encoding(); }
int Facet::do_max_length() const noexcept { return utf8_facet().max_length(); }
