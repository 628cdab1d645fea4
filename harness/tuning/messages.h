// A failed TORCH_CHECK formats its message with a stream, whose templates each build would optimize again. That takes
// as long as three kernels do. So the formatter is only declared for kernels, and caller.cpp defines it.
#if __has_include(<c10/util/StringUtil.h>)
#include <c10/util/StringUtil.h>

namespace eagerdiff {
using Text = const char*;
template <typename... More>
using Formatter = c10::detail::_str_wrapper<Text, Text, Text, Text, const int&, Text, Text, More...>;
}  // namespace eagerdiff

#define EAGERDIFF_FORMATTER                                                                                     \
  template <>                                                                                                   \
  std::string eagerdiff::Formatter<>::call(const char* const& a, const char* const& b, const char* const& c,    \
                                           const char* const& d, const int& line, const char* const& e,         \
                                           const char* const& f)
EAGERDIFF_FORMATTER;
#endif
