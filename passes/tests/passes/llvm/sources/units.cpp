// A chain of inlined string comparisons, each of which first asks whether an earlier one matched.
#include <cstring>
#include <optional>
#include <string_view>

class Lookup {
  std::string_view word;
  std::optional<int> found;

public:
  explicit Lookup(std::string_view word) : word(word) {}

  [[gnu::always_inline]] Lookup &when(std::string_view name, int value) {
    if (!found && word.size() == name.size() && !std::memcmp(word.data(), name.data(), name.size()))
      found = value;
    return *this;
  }

  int otherwise(int value) const { return found ? *found : value; }
};

#define PREFIXES(unit, id)                                                              \
  when(unit, id).when("nano" unit, id + 1).when("micro" unit, id + 2)                   \
      .when("milli" unit, id + 3).when("kilo" unit, id + 4).when("mega" unit, id + 5)

int unit_named(std::string_view word) {
  return Lookup(word)
      .PREFIXES("metre", 10).PREFIXES("second", 20).PREFIXES("gram", 30).PREFIXES("ampere", 40)
      .PREFIXES("ohm", 50).PREFIXES("candela", 60).PREFIXES("volt", 70).PREFIXES("hertz", 80)
      .otherwise(0);
}
