// The standard library inlined: containers, virtual calls, lambdas, atomics and exceptions.
#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

struct Discount {
  virtual ~Discount() = default;
  virtual double apply(double price) const = 0;
};

struct Item {
  std::string name;
  int count;
  double price;
  std::shared_ptr<Discount> discount;
};

static std::optional<int> ordered(const std::map<std::string, int> &order, const Item &item) {
  auto found = order.find(item.name);
  if (found == order.end()) return std::nullopt;
  if (found->second > item.count) throw std::out_of_range("too few of " + item.name);
  return found->second;
}

double bill(std::vector<Item> &stock, const std::map<std::string, int> &order,
            std::vector<std::string> &refusals) {
  double total = 0;
  for (Item &item : stock) {
    try {
      if (auto count = ordered(order, item)) {
        item.count -= *count;
        total += *count * (item.discount ? item.discount->apply(item.price) : item.price);
      }
    } catch (const std::out_of_range &refusal) {
      refusals.emplace_back(refusal.what());
    }
  }
  auto is_sold_out = [](const Item &item) { return item.count == 0; };
  stock.erase(std::remove_if(stock.begin(), stock.end(), is_sold_out), stock.end());
  return total;
}
