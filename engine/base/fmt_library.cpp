// fmt's own code, compiled once. As a header-only library it added seconds to every file, and the runner cannot depend
// on the shared one, which is all that Debian has.

#include <fmt/format.h>

// clang 22 rejects what fmt 10 makes of this macro. It is used only for a few formats of its own.
#undef FMT_STRING
#define FMT_STRING(text) fmt::runtime(text)
#include <fmt/format-inl.h>

namespace fmt::detail {

template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
template locale_ref::locale_ref(const std::locale&);
template std::locale locale_ref::get<std::locale>() const;
template thousands_sep_result<char> thousands_sep_impl(locale_ref);
template char decimal_point_impl(locale_ref);
template void buffer<char>::append(const char*, const char*);
template void vformat_to(buffer<char>&, string_view, basic_format_args<format_context>, locale_ref);

} // namespace fmt::detail
