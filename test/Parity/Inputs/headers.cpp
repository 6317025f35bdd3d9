#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <string>
#include <vector>

std::unique_ptr<std::string> longest(const std::map<int, std::string> &names, int least) {
  std::vector<double> sizes; // After code.
  for (const auto &[key, name] : names)
    if (name.size() > least)
      sizes.push_back(std::hypot(key, name.size()));
  return std::make_unique<std::string>(std::to_string(*std::max_element(sizes.begin(), sizes.end())));
}
