#include <queue>

#include "bench/crowds/peer_rules.hpp"

namespace bench {

using peer::neighbours;

QueueField search_by_queue(const March& march) {
  QueueField field{std::vector(march.walls.size(), QueueField::unreached),
                   std::vector(march.walls.size(), QueueField::no_direction)};
  std::priority_queue<std::pair<std::uint32_t, int>, std::vector<std::pair<std::uint32_t, int>>,
                      std::greater<>>
      queue;
  for (int goal = march.width - 2; goal < std::ssize(march.walls); goal += march.width) {
    if (march.walls[goal] == 0) queue.emplace(field.costs[goal] = 0, goal);
  }
  while (!queue.empty()) {
    const auto [cost, cell] = queue.top();
    queue.pop();
    if (cost != field.costs[cell]) continue;
    for (std::size_t way = 0; way < neighbours.size(); ++way) {
      const int across = neighbours[way][0];
      const int down = neighbours[way][1] * march.width;
      const int from = cell - across - down;
      const std::uint32_t total = cost + (way < 4 ? 5 : 7);
      if (march.walls[from] != 0 || march.walls[cell - across] != 0 || march.walls[cell - down] != 0 ||
          total >= field.costs[from])
        continue;
      field.directions[from] = static_cast<std::uint8_t>(way);
      queue.emplace(field.costs[from] = total, from);
    }
  }
  return field;
}

}  // namespace bench
